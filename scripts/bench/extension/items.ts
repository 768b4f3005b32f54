import type { Listkin } from '../../driver/chromium.ts';
import { median, millisecondsOf } from './timing.ts';

const ITEMS_OPENED = 3;

/** From a keystroke to the lists and the items that it finds, and from an item's link to its page. */
export async function measureItems(listkin: Listkin, queries: readonly string[]): Promise<Record<string, number>> {
  const library = await listkin.openLibrary();
  await library.waitForSelector('.selection-bar input:enabled');
  await library.evaluate(`
    window.shown = (selector) => new Promise((done) => {
      const look = (_, observer) => document.querySelector(selector) && (observer?.disconnect(), done(), true);
      if (!look()) new MutationObserver(look).observe(document, { attributes: true, childList: true, subtree: true });
    });
    window.type = (text) => Object.assign(document.querySelector('[type=search]'), { value: text }).dispatchEvent(new Event('input'));
  `);
  const searches: { lists: number; items: number; address?: string }[] = [];
  for (const query of queries) {
    const search = `(async () => {
      type('');
      await shown('main:not(:has(.item-offers))');
      const start = performance.now();
      type(${JSON.stringify(query)});
      await shown('.item-offers');
      const lists = performance.now() - start;
      await shown('.item-offers[aria-busy=false]');
      return { lists, items: performance.now() - start, address: document.querySelector('.item-offers a')?.hash };
    })()`;
    searches.push((await library.evaluate(search)) as (typeof searches)[number]);
  }
  const pages: number[] = [];
  for (const address of searches.flatMap((each) => each.address ?? []).slice(0, ITEMS_OPENED)) {
    await library.evaluate(`location.hash = '#/bin'; shown('main:not(:has(.sightings))')`);
    pages.push(
      await millisecondsOf(() => library.evaluate(`location.hash = ${JSON.stringify(address)}; shown('.sightings')`)),
    );
  }
  await library.close();
  return {
    'search, lists shown': median(searches.map(({ lists }) => lists)),
    'search, items shown': median(searches.map(({ items }) => items)),
    "an item's page": median(pages),
  };
}

export async function timeTopItems(listkin: Listkin): Promise<number> {
  const library = await listkin.openLibrary('#/top');
  const time = await millisecondsOf(async () => {
    while (!(await library.$('.top-items, .empty, .error'))) await new Promise((done) => setTimeout(done, 250));
  });
  await library.close();
  return time;
}

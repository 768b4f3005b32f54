import type { Page } from 'puppeteer-core';
import { expect, test } from 'vitest';
import { control, hear, press, saveListAt, textsOf } from '../../scripts/driver/user.ts';
import { compare } from '../../src/similarity/index.ts';
import { putInStore } from '../support/audit.ts';
import { listOf } from '../support/lists.ts';
import { fill, freshListkin, libraryWith, listHtml, pageWith, site, storedLists } from '../support/session.ts';

const TREES = listHtml('Trees', ['Larch', 'Rowan', 'Alder', 'Hazel']);

test('the popup says what to do with nothing saved, with no list, and on a page it may not read', async () => {
  const listkin = await freshListkin();
  const { origin } = await site({ '/': pageWith(TREES), '/prose': pageWith('<p>Only a sentence.</p>') });
  const popup = await listkin.openPopup(await listkin.visit(origin));
  await hear(popup, 'Nothing saved yet');
  await press(popup, 'Export XML');
  await hear(popup, 'There is nothing to export yet.');
  await hear(await listkin.openPopup(await listkin.visit(`${origin}/prose`)), 'No list on this page');
  await hear(await listkin.openPopup(await listkin.visit('chrome://version')), 'Listkin cannot read this page');
});

test('in a tab opened before the install, the popup saves and the button then works', async () => {
  const { origin } = await site({ '/': pageWith(TREES) });
  let page: Page;
  const listkin = await freshListkin({
    async beforeInstall(browser) {
      page = await browser.newPage();
      await page.goto(origin);
    },
  });
  const popup = await listkin.openPopup(page);
  await press(popup, 'Save list');
  await hear(popup, 'Your first list is saved');
  await saveListAt(page, 'Rowan', 'already saved');
});

test('the keyboard chooses a list, which is highlighted until the popup closes, and saves it', async () => {
  const listkin = await freshListkin();
  const birds = listHtml('Birds', [
    'Puffin',
    'Gannet',
    'Fulmar',
    'Razorbill',
    'Guillemot',
    'Kittiwake',
    'Shag',
    'Skua',
  ]);
  const page = await listkin.visit(
    (
      await site({
        '/': pageWith(`<main>${birds}</main><p style="height:2000px">Further down</p><section>${TREES}</section>`),
      })
    ).origin,
  );
  const popup = await listkin.openPopup(page);
  await expect.poll(() => textsOf(popup, '.chooser strong')).toEqual(['Birds', 'Trees']);
  const additions = () => page.evaluate(() => document.documentElement.children.length - 2);
  await expect.poll(additions).toBe(1);

  await popup.focus('input[type=radio]');
  await popup.keyboard.press('ArrowDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(1000);
  await popup.keyboard.press('Tab');
  await popup.keyboard.press('Enter');
  await control(popup, 'Undo');
  expect(await storedLists(popup)).toMatchObject([{ title: 'Trees' }]);
  await popup.close();
  await expect.poll(additions).toBe(0);
});

test('the settings choose the thesis profile and its metrics, and the popup scores by them', async () => {
  const [listkin, { origin }] = [await freshListkin(), await site()];
  await saveListAt(await listkin.visit(`${origin}/ol.html`), 'Neuromancer');
  const page = await listkin.visit(`${origin}/table.html`);
  await saveListAt(page, 'Neuromancer');
  const library = await listkin.openLibrary('#/settings');
  await (await control(library, 'Profile', 'combobox')).select('thesis');
  await (await control(library, 'Metric for lists', 'combobox')).select('jaccard');
  await press(library, 'Leave out numbers', 'checkbox');
  await expect
    .poll(() => library.evaluate(async () => (await chrome.storage.local.get('settings')).settings.matching))
    .toEqual({ profile: 'thesis', listMetric: 'jaccard', dropNumbers: true });

  const [saved, query] = await storedLists(library);
  const { score } = compare(query, saved, { profile: 'thesis', listMetric: 'jaccard', dropNumbers: true });
  const popup = await listkin.openPopup(page);
  await hear(popup, '10 lines paired');
  expect(await textsOf(popup, '.score-ring')).toEqual([`Score ${Math.round(score * 100)}%`]);
});

test('a synonym from the settings pairs two lines in the popup', async () => {
  const { listkin, library } = await libraryWith([
    listOf(['Larch', 'Mountain ash', 'Alder', 'Hazel'], { title: 'Woods' }),
  ]);
  const page = await listkin.visit((await site({ '/': pageWith(TREES) })).origin);
  await hear(await listkin.openPopup(page), '3 of 4 items shared');
  await library.bringToFront();
  await press(library, 'Settings', 'link');
  await fill(library, 'Synonyms', 'rowan = mountain ash');
  await library.keyboard.press('Tab');
  await hear(library, 'Settings saved.');
  await hear(await listkin.openPopup(page), '4 of 4 items shared');
});

test('a slow scan shows its progress, leaves the popup alive, and can be cancelled', async () => {
  const sentences = (list) =>
    Array.from({ length: 150 }, (_, line) => `List ${list} line ${line} ${'with many more words '.repeat(12)}`);
  const { listkin, library } = await libraryWith(
    Array.from({ length: 60 }, (_, at) => listOf(sentences(at), { title: `List ${at}` })),
  );
  await putInStore(library, { settings: { matching: { profile: 'thesis', listMetric: 'jaro' } } });
  const popup = await listkin.openPopup(
    await listkin.visit((await site({ '/': pageWith(listHtml('Long', sentences('here'))) })).origin),
  );
  await control(popup, 'Comparing with your saved lists…', 'progressbar');
  await press(popup, 'Cancel');
  await control(popup, 'Start again');
  await expect.poll(() => popup.workers()).toEqual([]);
});

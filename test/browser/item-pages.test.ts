import { expect, test } from 'vitest';
import { control, hear, press, textsOf } from '../../scripts/driver/user.ts';
import { listOf } from '../support/lists.ts';
import { fill, libraryWith, storedLists } from '../support/session.ts';

const shop = (id, rows) => ({
  ...listOf([], { id, title: `Shop ${id}`, link: `https://${id}.example/`, tags: ['kitchen'] }),
  lines: rows.map((elements, at) => ({ elements, href: `https://${id}.example/${at}` })),
});
const SHOPS = [
  shop('a', [
    ['Aster mug', '$12.99'],
    ['Birch teapot', '$30.00'],
    ['Linen apron', '$9.00'],
  ]),
  shop('b', [
    ['ASTER MUG', '$10.50'],
    ['Oak board', '$25.00'],
    ['Birch teapot', '$31.00'],
  ]),
  shop('c', [
    ['Salt cellar', '€4.00'],
    ['Aster mug', '€9.00'],
    ['Copper pan', '€80.00'],
  ]),
];
const expectTexts = (page, selector, expected) => expect.poll(() => textsOf(page, selector)).toEqual(expected);

test("a name leads to its item's page, where a hit is parted, and the address outlasts its list", async () => {
  const { listkin, library } = await libraryWith([...SHOPS, listOf(['Kite'], { title: 'Owned', checklist: true })]);
  await press(library, 'Shop a', 'link');
  const toWeb = await control(library, 'Open “Aster mug” on a.example', 'link');
  expect(await toWeb.evaluate(({ href }) => href)).toBe('https://a.example/0');
  await press(library, 'Aster mug', 'link');
  await expectTexts(library, '.sightings .figures', ['$12.99', '€9.00', '$10.50 Lowest']);
  await expectTexts(library, '.neighbours li', ['Birch teapot in 2 of 3 lists']);

  await press(library, 'Tick Aster mug in Owned', 'checkbox');
  await expectTexts(library, '.item-ticks li', ['Owned Aster mug']);
  await press(library, 'Unpair Aster mug from ASTER MUG in Shop b');
  await expectTexts(library, '.item-facts', ['In 2 lists']);
  await press(library, 'Forget: “Aster mug” is not “ASTER MUG”.');
  await expectTexts(library, '.item-facts', ['In 3 lists']);

  await press(library, 'Tick Aster mug in Owned', 'checkbox');
  await expectTexts(library, '.item-ticks li', ['Owned']);

  const other = await listkin.openLibrary('#/list?id=a');
  await press(other, 'Delete');
  await library.bringToFront();
  await hear(library, '“Shop a”, which is in the bin');
  await expectTexts(library, '.item-facts', ['In 2 lists']);
  await library.goto(library.url().replace('id=a', 'id=gone'));
  await hear(library, 'looked for by its name');
  await expectTexts(library, '.item-facts', ['In 2 lists']);
});

test('the search offers an item and opens a long list at the hit, and Back returns to a line', async () => {
  const names = Array.from({ length: 900 }, (_, at) => (at === 700 ? 'Copper pan' : `Spare P${at}`));
  const { library } = await libraryWith([...SHOPS, listOf(names, { title: 'Stock' })]);
  await fill(library, 'Search', 'copper', 'searchbox');
  await expectTexts(library, '.item-offers li', ['Copper pan In 2 lists']);
  await press(library, 'Stock', 'link');
  async function expectMarkAt(text) {
    await expectTexts(library, 'tr.marked:focus', [text]);
    expect(await (await library.$('tr.marked')).isIntersectingViewport({ threshold: 0.9 })).toBe(true);
  }
  await expectMarkAt('701 Copper pan');
  await press(library, 'Spare P702', 'link');
  await control(library, 'Spare P702', 'heading');
  await library.goBack();
  await expectMarkAt('703 Spare P702');
});

test("a tag's top items are saved as a list, which then does not count", async () => {
  const { library } = await libraryWith([...SHOPS, listOf(['Birch teapot', 'Kite'], { title: 'Wishes' })]);
  await (await control(library, 'Tag', 'combobox')).select('kitchen');
  await press(library, 'Top items of these', 'link');
  await expectTexts(library, '.top-items > li', ['1 Aster mug in 3 of 3 lists', '2 Birch teapot in 2 of 3 lists']);
  await press(library, 'Save as a list');
  await press(library, 'Save list');
  await control(library, 'Rename');
  const { title, lines } = (await storedLists(library)).at(-1);
  expect([title, lines[1].elements]).toEqual(['Top items: kitchen', ['Birch teapot', 'in 2 of 3 lists']]);
  await press(library, 'Top items', 'link');
  await hear(library, 'Counted over 4 lists.');
});

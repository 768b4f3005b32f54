import { expect, test } from 'vitest';
import { control, hear, press, saveListAt, textsOf } from '../../scripts/driver/user.ts';
import { listOf } from '../support/lists.ts';
import { chooseInSaveBar, saveFromPanel } from '../support/on-page.ts';
import { downloadedText, fill, freshListkin, libraryWith, pageWith, site, storedLists } from '../support/session.ts';

const KETTLES = [
  ['Corvo Travel', 'Pros: folds flat', '$1,025.00'],
  ['Áster Glass', 'Pros: quick', '$39.00'],
  ['Dalia Retro', 'Pros: six colours', ''],
  ['Borel Glass', 'Pros: quiet', '$154.00'],
];

async function openList(rows, more = () => ({}), fields = {}) {
  const lines = rows.map((elements, at) => ({ elements, ...more(at) }));
  const { listkin, library } = await libraryWith([{ ...listOf([], { title: 'Kettles', ...fields }), lines }]);
  await press(library, 'Kettles', 'link');
  await library.waitForSelector('tbody tr');
  return { listkin, library, lines };
}

const expectTexts = (page, selector, texts) => expect.poll(() => textsOf(page, selector)).toEqual(texts);
const expectNames = (page, names) => expectTexts(page, 'tbody :is(.name, .subheading)', names);

/** By keyboard, since only the user's own choice counts in a web page. */
async function chooseRole(page, column, role) {
  await (await control(page, `What column ${column} holds`, 'combobox')).type(role);
}

test('headers are read from the lines, and exported but not stored', async () => {
  const { listkin, library } = await openList(KETTLES, undefined, { columns: ['', 'Field 2'] });
  await expectTexts(library, 'th', ['Ticked', 'Name', 'Pros', 'Price', 'Actions']);
  await press(library, 'Export');
  await press(library, 'CSV', 'radio');
  const csv = await downloadedText(listkin, () => library.click('dialog [type=submit]'));
  expect(csv).toContain('"Name","Pros","Price"\r\n');
  expect((await storedLists(library))[0].columns).toEqual(['', 'Field 2']);
});

test('a list sorts both ways and back, with its sections, and is not changed by it', async () => {
  const { library, lines } = await openList(KETTLES, (at) => ({ section: at < 2 ? 'New' : 'Used' }));
  await press(library, 'Price');
  await expectNames(library, ['Áster Glass', 'Borel Glass', 'Corvo Travel', 'Dalia Retro']);
  await expectTexts(library, 'tbody td:nth-child(5)', ['New', 'Used', 'New', 'Used']);
  await library.keyboard.press('Enter');
  await expectNames(library, ['Corvo Travel', 'Borel Glass', 'Áster Glass', 'Dalia Retro']);
  await library.reload();
  await expectTexts(library, '[aria-sort=descending]', ['Price']);
  await press(library, 'Back to saved order');
  await expectNames(library, ['New', 'Corvo Travel', 'Áster Glass', 'Used', 'Dalia Retro', 'Borel Glass']);
  expect((await storedLists(library))[0].lines).toEqual(lines);
});

test('a search counts its lines, and editing or deleting one of them while sorted hits that line', async () => {
  const { library } = await openList(KETTLES);
  await press(library, 'Name');
  await fill(library, 'Search this list', 'glass', 'searchbox');
  await hear(library, '2 of 4 lines');
  await library.click('tbody tr:last-child button');
  await fill(library, 'Price', '$149.00');
  await press(library, 'Save');
  await expectTexts(library, 'td.figure', ['$39.00', '$149.00']);
  await fill(library, 'Search this list', 'aster', 'searchbox');
  await library.click('tbody button');
  await press(library, 'Delete line');
  await hear(library, 'No line has “aster”');
  await press(library, 'Undo');
  await press(library, 'Back to saved order');
  await expectNames(library, ['Áster Glass']);
  expect((await storedLists(library))[0].lines.map(({ elements }) => elements)).toEqual(
    KETTLES.with(3, ['Borel Glass', 'Pros: quiet', '$149.00']),
  );
});

test('columns are given roles, named and dropped, another tab follows, and Undo brings all back', async () => {
  const rows = [
    ['Aster', 'Sale', 'Glass', '39'],
    ['Borel', '', 'Steel', '54'],
  ];
  const { listkin, library: other, lines } = await openList(rows, () => ({ image: 'https://shop.example/a.png' }));
  const library = await listkin.visit(other.url());
  await press(library, 'Columns');
  await hear(library, 'Name (auto)');
  await chooseRole(library, 3, 'Name');
  await hear(library, 'Items: Glass · Steel');
  await chooseRole(library, 4, 'Price');
  await press(library, 'Keep column 2', 'checkbox');
  await press(library, 'Pictures', 'checkbox');
  await fill(library, 'Header of column 1', 'Brand\n');
  await expectTexts(other, 'tr', ['Ticked Brand Name Price Actions', 'Aster Glass 39', 'Borel Steel 54']);
  const [saved] = await storedLists(library);
  expect([saved.columns, saved.hints, saved.lines[0]]).toEqual([
    ['Brand', '', ''],
    [{}, { role: 'name' }, { role: 'price' }],
    { elements: ['Aster', 'Glass', '39'] },
  ]);
  await press(library, 'Undo');
  await expect
    .poll(async () => (await storedLists(library)).map((list) => [list.lines, list.columns, list.hints]))
    .toEqual([[lines, undefined, undefined]]);
});

test('a role chosen in the page’s panel is saved, and outlives a change of the page', async () => {
  const rows = ['Lyon Rhône', 'Turin Po', 'Graz Mur', 'Porto Douro', 'Bern Aare'].map((row) => row.split(' '));
  const table = (count) => {
    const body = rows.slice(0, count).map(([city, river]) => `<tr><td>${city}<td>${river}`);
    return pageWith(`<h2>Rivers</h2><table><tr><th>City<th>River${body.join('')}</table>`);
  };
  const [listkin, { port, routes }] = [await freshListkin(), await site({ '/': table(4) })];
  const page = await listkin.visit(`http://one.test:${port}/`);
  await chooseInSaveBar(page, 'Turin', 'Edit before saving');
  await hear(page, 'Items: Lyon · Turin');
  await chooseRole(page, 2, 'Name');
  await hear(page, 'Items: Rhône · Po');
  expect((await saveFromPanel(listkin, page)).hints[1].role).toBe('name');

  routes['/'] = table(5);
  await page.reload();
  await saveListAt(page, 'Turin', 'version');
  expect(await storedLists(await listkin.openLibrary())).toMatchObject([
    { lines: { length: 5 }, hints: [{}, { role: 'name' }] },
  ]);
});

test('50,000 wide lines are sorted and searched, below their tags and note', async () => {
  const rows = Array.from({ length: 50_000 }, (_, at) => [`Kettle K${at + 1}`, 'Steel', 'Red', `$${at + 1}`]);
  const { library } = await openList(rows);
  expect(await (await control(library, 'Note', 'textbox')).isIntersectingViewport()).toBe(true);
  await press(library, 'Price');
  await press(library, 'Price');
  await fill(library, 'Search this list', 'k4999', 'searchbox');
  await hear(library, '11 of 50,000 lines');
  expect((await textsOf(library, 'td.name')).slice(-2)).toEqual(['Kettle K49990', 'Kettle K4999']);
});

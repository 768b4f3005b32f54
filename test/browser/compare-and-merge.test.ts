import { expect, test } from 'vitest';
import { control, hear, press, saveListAt, textsOf } from '../../scripts/driver/user.ts';
import { RANKING_PATHS } from '../../scripts/samples/serve.ts';
import { fromCsv, fromXml } from '../../src/formats/index.ts';
import { listOf } from '../support/lists.ts';
import {
  downloadedText,
  exportedLists,
  fill,
  freshListkin,
  libraryOpenedBy,
  libraryWith,
  listHtml,
  pageWith,
  site,
  storedLists,
} from '../support/session.ts';

const rowsOf = (page, label) => textsOf(page, `[aria-label^="${label}"] tbody tr`);

test('five rankings of five shapes are saved, one pair is corrected, and their consensus is exported as CSV', async () => {
  const [listkin, { origin }] = [await freshListkin(), await site()];
  for (const path of RANKING_PATHS) await saveListAt(await listkin.visit(origin + path), 'Frank Herbert');
  const library = await listkin.openLibrary();
  const saved = await storedLists(library);
  expect(saved.map(({ lines }) => lines.length)).toEqual([10, 10, 10, 10, 10]);

  await library.goto(`${library.url().split('#')[0]}#/compare?a=${saved[0].id}&b=${saved[1].id}`);
  await hear(library, '8 in both, 2 only in A, 2 only in B.');
  await press(library, 'Unpair Neuromancer from Neuromancer');
  await hear(library, '7 in both, 3 only in A, 3 only in B.');

  await press(library, 'Listkin', 'link');
  await press(library, 'Select all', 'checkbox');
  await press(library, 'Merge', 'link');
  await hear(library, 'Merge of 5 lists');
  await press(library, 'Export');
  const csv = await downloadedText(listkin, () => press(library, 'Export CSV'));
  expect(csv.startsWith('\ufeff')).toBe(true);
  const { columns, lines } = fromCsv(csv);
  expect(columns).toHaveLength(7);

  const duneRanks = saved.map((list) => list.lines.find(({ elements }) => /^dune/i.test(elements[0])).rank).reverse();
  const points = duneRanks.reduce((sum, rank) => sum + 11 - rank, 0);
  expect(lines[0]).toMatchObject({ rank: 1, elements: ['Dune', points, ...duneRanks].map(String) });
  const neuromancers = lines.filter(({ elements }) => /neuromancer/i.test(elements[0]));
  expect(neuromancers.map(({ elements }) => elements.slice(-2).filter(Boolean).length)).toEqual([1, 1]);
});

test("the popup's match opens a comparison with the same score, for a list that is not saved", async () => {
  const [listkin, { origin }] = [await freshListkin(), await site()];
  for (const path of ['/ol.html', '/carrot-cake.html'])
    await saveListAt(await listkin.visit(origin + path), path === '/ol.html' ? 'Dune' : 'eggs');
  const popup = await listkin.openPopup(await listkin.visit(`${origin}/table.html`));
  await (await popup.waitForSelector('.match summary')).click();
  await popup.waitForSelector('.score-parts');
  const score = await textsOf(popup, '.score-ring, .score-parts');
  const library = await libraryOpenedBy(listkin, () => press(popup, 'Compare'));
  await hear(library, 'A and B overlap.');
  await hear(library, 'Not saved');
  expect(await textsOf(library, '.score-ring, .score-parts')).toEqual(score);
  expect(await library.$$('.slope path')).toHaveLength(8);
  expect(await storedLists(library)).toHaveLength(2);
});

test('a missed pair is joined, which raises the score, is exported, and can be forgotten', async () => {
  const { listkin, library } = await libraryWith([
    listOf(['Larch', 'Rowan', 'Alder', 'Hazel'], { title: 'Ours' }),
    listOf(['Alder', 'Larch', 'Hazel', 'Mountain ash'], { title: 'Theirs' }),
  ]);
  await press(library, 'Select all', 'checkbox');
  await press(library, 'Compare', 'link');
  await expect
    .poll(() => rowsOf(library, 'In both'))
    .toEqual(['1 Alder 3 Alder ▼ 2 Unpair', '2 Larch 1 Larch ▲ 1 Unpair', '3 Hazel 4 Hazel ▼ 1 Unpair']);
  await hear(library, '0.5 A loosely similar order');
  await press(library, 'Mountain ash', 'radio');
  await press(library, 'Rowan', 'radio');
  await press(library, 'Join');
  await hear(library, 'A and B hold the same items.');

  await press(library, 'Export');
  await press(library, 'XML', 'radio');
  const [comparison] = fromXml(await downloadedText(listkin, () => press(library, 'Export XML')));
  expect(comparison.lines.at(-1).elements).toEqual(['Mountain ash', '4', '2', '2', 'Rowan']);
  await press(library, 'Export', 'link');
  const [ours, theirs] = await exportedLists(listkin, library);
  expect(ours.corrections).toMatchObject([
    { name: 'Rowan', otherName: 'Mountain ash', same: true, otherId: theirs.id },
  ]);

  await library.goBack();
  await press(library, 'Forget: “Mountain ash” is “Rowan”.');
  await hear(library, '3 in both, 1 only in A, 1 only in B.');
});

test("a merge's method, items and weights live in its address, and the result can be saved", async () => {
  const first = listOf(['Larch', 'Rowan', 'Alder'], { title: 'First' });
  const { library } = await libraryWith([
    { ...first, title: 'Copy' },
    listOf(['Rowan', 'Hazel', 'Larch'], { title: 'Second' }),
    first,
  ]);
  await press(library, 'Select all', 'checkbox');
  await press(library, 'Merge', 'link');
  await hear(library, '1 copy does not vote');
  await expect
    .poll(() => rowsOf(library, 'Consensus'))
    .toEqual(['1 Rowan 5 2 1 2', '2 Larch 4 1 3 1', '3 Hazel 2 – 2 –', '4 Alder 1 3 – 3']);
  await fill(library, 'Weight of First', '3', 'spinbutton');
  await (await control(library, 'Items', 'combobox')).select('intersection');
  await library.reload();
  await expect.poll(() => rowsOf(library, 'Consensus')).toEqual(['1 Larch 10 1 3 1', '2 Rowan 9 2 1 2']);
  await (await control(library, 'Method', 'combobox')).select('mentions');
  await press(library, 'Save as a list');
  await fill(library, 'Title', 'Agreed');
  await press(library, 'Save list');
  await control(library, 'Agreed', 'heading');
  expect((await storedLists(library)).at(-1)).toMatchObject({
    origin: 'merged',
    lines: [{ rank: 1, elements: ['Larch', '4', '1', '3', '1'] }, { rank: 1 }],
  });
});

test('the popup notices a changed list, and saving it adds a version that shows what entered, left and moved', async () => {
  const listkin = await freshListkin();
  const { origin, routes } = await site({ '/': pageWith(listHtml('Chart', ['Larch', 'Rowan', 'Alder', 'Hazel'])) });
  const page = await listkin.visit(origin);
  await saveListAt(page, 'Rowan');
  routes['/'] = pageWith(listHtml('Chart', ['Rowan', 'Larch', 'Alder', 'Birch']));
  await page.reload();
  const popup = await listkin.openPopup(page);
  await hear(popup, 'Changed since you saved it');
  const library = await libraryOpenedBy(listkin, () => popup.click('.changed'));
  await hear(library, '1 entered, 1 left, 2 moved');

  await saveListAt(page, 'Rowan', 'Saved a new version of “Chart”');
  await library.bringToFront();
  await press(library, 'Open the list', 'link');
  await press(library, '2 versions', 'link');
  await expect.poll(() => rowsOf(library, 'Moved')).toEqual(['Rowan 2 1 ▲ 1', 'Larch 1 2 ▼ 1']);
  expect([await rowsOf(library, 'Entered'), await rowsOf(library, 'Left')]).toEqual([['4 Birch'], ['4 Hazel']]);
  expect(await storedLists(library)).toHaveLength(1);
});

test('Groups gathers similar lists, points out a duplicate and a sublist, and leads to their merge', async () => {
  const trees = ['Larch', 'Rowan', 'Alder', 'Hazel', 'Birch', 'Aspen', 'Holly', 'Willow'];
  const { library } = await libraryWith([
    listOf(trees, { title: 'Trees' }),
    listOf(trees, { title: 'Trees again' }),
    listOf(trees.slice(0, 4), { title: 'Small trees' }),
    listOf(['Nile', 'Amazon', 'Yangtze'], { title: 'Rivers' }),
  ]);
  await press(library, 'Groups', 'link');
  await hear(library, '1 group of similar lists. 1 list is in no group.');
  await hear(library, 'Same items as “Trees”');
  await hear(library, 'Sublist of “Trees');
  await press(library, 'Delete Trees again');
  await hear(library, '2 lists');
  await expect.poll(() => textsOf(library, '.group li')).toHaveLength(2);
  await press(library, 'Merge', 'link');
  await hear(library, 'Merge of 2 lists');
});

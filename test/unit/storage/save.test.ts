import { expect, test } from 'vitest';
import { captureOf } from '../../../src/list/capture.ts';
import { trimList } from '../../../src/list/trim.ts';
import { compare } from '../../../src/similarity/compare.ts';
import { editLists, moveToBin, rename, replaceLine, retag } from '../../../src/storage/edit.ts';
import { saveCapture, undoSave } from '../../../src/storage/save.ts';
import { listOf } from '../../support/lists.ts';
import { memoryStore } from '../../support/memory-store.ts';

const link = 'https://charts.example/week';
const chart = (items, title = 'Chart') => listOf(items, { link, title });
const MAY = chart(['Larch', 'Rowan', 'Alder', 'Hazel']);
const JUNE = chart(['Rowan', 'Larch', 'Alder', 'Birch']);
const BIRDS = ['Puffin', 'Gannet', 'Fulmar'];

const save = (store, list, others = [], origin = 'page') => saveCapture(store, captureOf(list, origin, others));
async function storeWith(list) {
  const store = memoryStore();
  await save(store, list);
  return store;
}

test('a list and its index entries are one write', async () => {
  const store = await storeWith(MAY);
  const before = store.writes;
  await save(store, chart(BIRDS, 'Birds'));
  expect(store.writes - before).toBe(1);
});

test('tracking parameters, a fragment and new link tokens do not make a list new', async () => {
  const store = await storeWith(MAY);
  const lines = MAY.lines.map((line) => ({ ...line, href: 'https://charts.example/a?token=9' }));
  expect((await save(store, { ...MAY, lines, link: `${link}?utm_source=mail#top` })).outcome).toBe('unchanged');
  expect((await save(store, { ...MAY, link: `${link}?page=2` })).outcome).toBe('saved');
});

test('a changed list becomes a dated version, and Undo restores the record exactly', async () => {
  const store = await storeWith(MAY);
  const [before] = store.lists();
  const receipt = await save(store, JUNE);
  expect(store.lists()).toMatchObject([
    { id: before.id, lines: JUNE.lines, versions: [{ lines: MAY.lines, savedAt: before.savedAt }] },
  ]);
  await undoSave(store, receipt);
  expect(store.lists()).toEqual([before]);
});

test('a chart that has changed completely is still a version, by its title', async () => {
  expect((await save(await storeWith(MAY), chart(BIRDS))).outcome).toBe('versionAdded');
});

test('a renamed list with nearly the same items is a version', async () => {
  expect((await save(await storeWith(MAY), { ...JUNE, title: 'Chart for June' })).outcome).toBe('versionAdded');
});

test.each([
  ['share a title', chart(BIRDS)],
  ['share most items', { ...JUNE, title: "Readers' chart" }],
  ['share both', JUNE],
])('two lists on one page stay two when they %s', async (_name, second) => {
  const store = await storeWith(MAY);
  await save(store, second, [MAY, second]);
  expect(store.lists().map(({ lines }) => lines)).toEqual([MAY.lines, second.lines]);
});

test('one page of a collected list does not replace the whole', async () => {
  const store = memoryStore();
  await save(store, chart(['Larch', 'Rowan', 'Alder', 'Hazel', 'Birch', 'Aspen']), [], 'collected');
  expect((await save(store, MAY)).outcome).toBe('saved');
});

test('edits by the user are not changes on the page, and a new version keeps them', async () => {
  const store = await storeWith(MAY);
  await editLists(store, [0], rename('My trees'));
  await editLists(store, [0], replaceLine(3, MAY.lines[3], undefined));
  expect((await save(store, MAY)).outcome).toBe('unchanged');
  await save(store, JUNE);
  const versions = [{ lines: MAY.lines }, { lines: MAY.lines.slice(0, 3) }];
  expect(store.lists()).toMatchObject([{ title: 'My trees', lines: JUNE.lines, versions }]);
});

test('a list in the bin does not count as saved', async () => {
  const store = await storeWith(MAY);
  await editLists(store, [0], moveToBin);
  expect((await save(store, MAY)).outcome).toBe('saved');
});

test('Undo leaves a list that has been tagged since', async () => {
  const store = memoryStore();
  const receipt = await save(store, MAY);
  await editLists(store, [0], retag(['keep'], []));
  await expect(undoSave(store, receipt)).rejects.toThrow('changed in the meantime');
  expect(store.lists()).toHaveLength(1);
});

test('an edit to a line that another tab has changed is refused', async () => {
  const store = await storeWith(MAY);
  await editLists(store, [0], replaceLine(0, MAY.lines[0], undefined));
  await expect(editLists(store, [0], replaceLine(0, MAY.lines[0], { elements: ['Oak'] }))).rejects.toThrow(
    'changed in the meantime',
  );
});

test('a list trimmed before saving is not changed on its page, and keeps its columns through the next version', async () => {
  const grid = (price) => ({
    ...chart([]),
    lines: [
      ['Aster', 'Sale', price],
      ['Borel', '', '54'],
      ['Corvo', 'New', '22'],
    ].map((elements) => ({ elements })),
  });
  const edited = {
    ...trimList(grid('39'), { lines: new Set([2]), columns: new Set([1]) }),
    columns: ['Kettle', 'Price'],
  };
  const store = memoryStore();
  await saveCapture(store, { ...captureOf(grid('39'), 'page'), edited });
  expect(store.lists()).toMatchObject([{ lines: edited.lines, captured: { lines: grid('39').lines } }]);
  expect((await save(store, grid('39'))).outcome).toBe('unchanged');
  await save(store, grid('35'));
  const [{ columns, lines }] = store.lists();
  expect([columns, ...lines.map(({ elements }) => elements)]).toEqual([
    ['Kettle', 'Price'],
    ['Aster', '35'],
    ['Borel', '54'],
    ['Corvo', '22'],
  ]);
  expect((await save(store, grid('35'))).outcome).toBe('unchanged');
});

test('saving a saved list with new edits adds a version, once', async () => {
  const store = await storeWith(MAY);
  const capture = { ...captureOf(MAY, 'page'), edited: { ...MAY, lines: MAY.lines.slice(1) } };
  expect([(await saveCapture(store, capture)).outcome, (await saveCapture(store, capture)).outcome]).toEqual([
    'versionAdded',
    'unchanged',
  ]);
  expect(store.lists()).toMatchObject([{ lines: MAY.lines.slice(1), versions: [{ lines: MAY.lines }] }]);
});

const SAUCE = ['Milk', 'Flour'].map((name) => ({ elements: [name], section: 'For the sauce' }));
const LASAGNE = { ...chart([], 'Ingredients'), lines: [{ elements: ['Noodles'] }, ...SAUCE] };

test.each([
  ['left out', ['Noodles', 'Milk', 'Flour']],
  ['stored as a line', ['Noodles', 'For the sauce:', 'Milk', 'Flour']],
])('a list whose subheading release 1.0 %s has not changed by having sections', async (_how, items) => {
  const store = await storeWith(listOf(items, { link, title: 'Ingredients', ranked: false }));
  expect((await save(store, LASAGNE)).outcome).toBe('unchanged');
});

test('sections stay through trimming and versions, and change no score', async () => {
  const store = await storeWith(LASAGNE);
  const edited = trimList(LASAGNE, { lines: new Set([0]), columns: new Set() });
  await saveCapture(store, { ...captureOf(LASAGNE, 'page'), edited });
  expect(store.lists()).toMatchObject([{ lines: SAUCE, versions: [{ lines: LASAGNE.lines }] }]);
  const plain = { ...LASAGNE, lines: LASAGNE.lines.map(({ elements }) => ({ elements })) };
  const other = chart(['Milk', 'Tomato sauce', 'Noodles']);
  expect(compare(LASAGNE, other)).toEqual(compare(plain, other));
});

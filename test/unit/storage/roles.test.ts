import { expect, test } from 'vitest';
import { captureOf } from '../../../src/list/capture.ts';
import { chosenRoles, hintsWithRoles } from '../../../src/list/hints.ts';
import { lineUp } from '../../../src/list/line-up.ts';
import { trimList } from '../../../src/list/trim.ts';
import { importLists } from '../../../src/storage/import.ts';
import { saveCapture, undoSave } from '../../../src/storage/save.ts';
import { listOf } from '../../support/lists.ts';
import { memoryStore } from '../../support/memory-store.ts';

const ROWS = [
  ['Aster Glass', 'Holds a litre and a half', '$49', '$39'],
  ['Borel Steel', 'Quiet, and quick to boil', '$64', '$54'],
  ['Corvo Travel', 'Folds flat for a suitcase', '$35', '$25'],
];
const MORE = [...ROWS, ['Dalia Retro', 'Comes in six colours', '$80', '$70']];
const shop = (rows, hints = [{ cue: 'link' }]) => ({
  ...listOf([], { link: 'https://shop.example/kettles', title: 'Kettles', hints }),
  lines: rows.map((elements) => ({ elements })),
});
const dropping = (list, column) => trimList(list, { lines: new Set(), columns: new Set([column]) });
const withRoles = (list, roles) => ({ ...list, hints: hintsWithRoles(list, roles) });
const save = (store, list, edited?) => saveCapture(store, { ...captureOf(list, 'page'), edited });
const _ = undefined;

async function storeWithRoles(edit = (list) => list) {
  const store = memoryStore();
  await save(store, shop(ROWS), edit(withRoles(shop(ROWS), ['name', _, _, 'price'])));
  return store;
}

test('roles are the user’s edit, and the capture keeps only the page’s cues', async () => {
  const [{ hints, captured }] = (await storeWithRoles()).lists();
  expect(hints).toEqual([{ cue: 'link', role: 'name' }, {}, {}, { role: 'price' }]);
  expect(captured.hints).toEqual([{ cue: 'link' }]);
});

test.each([
  ['unchanged', shop(ROWS), _, ['name', _, _, 'price']],
  ['with a new line', shop(MORE), _, ['name', _, _, 'price']],
  ['with a new column', shop(MORE.map((row) => row.toSpliced(1, 0, 'New'))), _, ['name', _, _, _, 'price']],
  ['with a new first column', shop(MORE.map((row) => ['Best value', ...row])), _, [_, 'name', _, _, 'price']],
  ['less a column', shop(MORE), dropping(shop(MORE), 1), ['name', _, 'price']],
  ['with another price chosen', shop(MORE), withRoles(shop(MORE), [_, _, 'price']), ['name', _, 'price']],
])('roles survive saving the page again %s', async (_case, list, edited, roles) => {
  const store = await storeWithRoles();
  await save(store, list, edited);
  expect(store.lists().map(chosenRoles)).toEqual([roles]);
});

test('a dropped column takes its hint, in the next version too', async () => {
  const store = await storeWithRoles((list) => dropping(list, 1));
  await save(store, shop(MORE, [{ cue: 'heading' }, {}, { cue: 'struck' }]));
  expect(store.lists()[0].hints).toEqual([{ cue: 'heading', role: 'name' }, { cue: 'struck' }, { role: 'price' }]);
});

test('a role chosen for lines that are saved already changes their list, once, and can be undone', async () => {
  const store = await storeWithRoles();
  const before = store.lists();
  const edited = withRoles(shop(ROWS), [_, _, 'price']);
  const receipt = await save(store, shop(ROWS), edited);
  expect(receipt.outcome).toBe('rolesChosen');
  expect(store.lists().map(chosenRoles)).toEqual([['name', _, 'price']]);
  expect((await save(store, shop(ROWS), edited)).outcome).toBe('unchanged');
  await undoSave(store, receipt);
  expect(store.lists()).toEqual(before);
});

test('an import brings roles to a list that has none, and an older export does not take them away', async () => {
  const store = memoryStore();
  const plain = { ...shop(ROWS), id: 'k' };
  for (const list of [plain, withRoles(plain, ['name']), plain]) await importLists(store, [list]);
  expect(store.lists().map(chosenRoles)).toEqual([['name']]);
});

test('a cue follows its column when a later page is lined up with the first', () => {
  const first = shop(ROWS.map((row) => row.slice(0, 2)));
  const later = shop([['Dalia Retro', '$80', 'Comes in six colours']], [{}, { cue: 'struck' }]);
  expect(lineUp(first, later).hints).toEqual([{ cue: 'link' }, {}, { cue: 'struck' }]);
});

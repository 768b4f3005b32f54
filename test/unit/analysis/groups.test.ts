import { expect, test } from 'vitest';
import { communitiesOf } from '../../../src/analysis/communities.ts';
import { groupLists } from '../../../src/analysis/index.ts';
import { binDuplicate } from '../../../src/storage/bin-duplicate.ts';
import { findGroups } from '../../../src/storage/groups.ts';
import { importLists } from '../../../src/storage/import.ts';
import { listOf } from '../../support/lists.ts';
import { memoryStore } from '../../support/memory-store.ts';

const stored = (lists) => Object.entries(lists).map(([id, items]) => listOf(items.split(', '), { id }));

test('lists gather by shared items, however they are written, and a loner is a group of one', () => {
  const lists = stored({
    trees: 'Larch, Rowan, Alder, Hazel, Birch',
    birds: 'Puffin, Gannet, Fulmar, Skua',
    wood: 'ALDERS, Oak, Larches, Rowans',
    rivers: 'Nile, Amazon, Yangtze',
    cliffs: 'Gannets, Kittiwake, Puffins, Fulmars',
    hedge: 'Hazel, Rowan, Birch, Alder, Holly',
  });
  expect(groupLists(lists).map((group) => group.sort())).toEqual([
    ['hedge', 'trees', 'wood'],
    ['birds', 'cliffs'],
    ['rivers'],
  ]);
  expect(groupLists([])).toEqual([]);
});

test('one stray tie does not join two groups', () => {
  const ties = [
    [0, 1],
    [0, 2],
    [1, 2],
    [3, 4],
    [3, 5],
    [4, 5],
  ].map(([a, b]) => ({ a, b, strength: 0.8 }));
  const groups = communitiesOf(6, [...ties, { a: 2, b: 3, strength: 0.4 }]);
  expect(groups.map((group) => group.sort())).toEqual([
    [0, 1, 2],
    [3, 4, 5],
  ]);
});

test('duplicates and sublists are pointed out, and the bin is left out', async () => {
  const whole = 'Larch, Rowan, Alder, Hazel, Birch, Aspen, Holly, Willow';
  const [binned, ...lists] = stored({ binned: whole, whole, part: 'Rowan, Aspen, Holly', copy: whole.toUpperCase() });
  const store = memoryStore();
  await importLists(store, [{ ...binned, deletedAt: '2026-01-01' }, ...lists]);
  const [group] = await findGroups(store, { nextSlot: 4, options: {} }, {});
  expect(group.sort((a, b) => a.slot - b.slot)).toMatchObject([
    { slot: 1, repeats: undefined },
    { slot: 2, repeats: { kind: 'sublist' } },
    { slot: 3, repeats: { kind: 'duplicate', of: 1 } },
  ]);
});

const FILMS = ['The Colour of Money', 'Taxi Driver', 'Raging Bull', 'Goodfellas', 'Casino'];

async function storeOf(first, second) {
  const store = memoryStore();
  await importLists(store, [listOf(FILMS, { id: 'first', ...first }), listOf(FILMS, { id: 'second', ...second })]);
  return store;
}

/** What Groups says of each of two lists that are the same but for these fields. */
async function repeatsOf(first, second, options = {}) {
  const [group] = await findGroups(await storeOf(first, second), { nextSlot: 2, options }, {});
  return group.sort((a, b) => a.slot - b.slot).map(({ repeats }) => repeats);
}

const linesWith = (details) => ({ lines: listOf(FILMS).lines.map((line) => ({ ...line, ...details(line) })) });

test('a duplicate is found through another spelling, which is no loss', async () => {
  const { lines } = listOf(FILMS.with(0, 'The Color of Money'));
  expect(await repeatsOf({}, { lines })).toEqual([undefined, { kind: 'duplicate', losses: [], of: 0 }]);
});

test('lists with an unpaired line are no duplicates', async () => {
  const corrections = [{ line: 'Casino', other: 'Casino', same: false }];
  expect(await repeatsOf({ corrections }, {})).toEqual([undefined, undefined]);
  expect(await repeatsOf({}, {}, { corrections })).toEqual([undefined, undefined]);
});

test('lists gather through synonyms and joins alone', () => {
  const lists = stored({ a: 'Rowan, Aubergine', b: 'Mountain ash, Eggplant' });
  const corrections = [{ line: 'Rowan', other: 'Mountain ash', same: true }];
  expect(groupLists(lists)).toHaveLength(2);
  expect(groupLists(lists, { corrections, synonyms: [['aubergine', 'eggplant']] })).toHaveLength(1);
});

test.each([
  ['figures', (n) => linesWith(({ elements }) => ({ elements: [...elements, `$${n}`] }))],
  ['wording', (n) => linesWith(({ elements }) => ({ elements: [...elements, n === 1 ? 'seen' : 'unseen'] }))],
  ['order', (n) => ({ lines: listOf(n === 1 ? FILMS : FILMS.toReversed()).lines })],
  ['links', (n) => linesWith(({ rank }) => ({ href: `https://films.example/${n}/${rank}` }))],
  ['pictures', (n) => linesWith(() => ({ image: `https://films.example/${n}.png` }))],
  ['sections', (n) => linesWith(() => ({ section: `Shelf ${n}` }))],
  ['columns', (n) => ({ columns: [`Film ${n}`] })],
  ['page', (n) => ({ link: `https://films.example/${n}` })],
  ['note', (n) => ({ note: `Note ${n}` })],
  ['tags', (n) => ({ tags: [`tag ${n}`] })],
  ['versions', (n) => ({ versions: [{ title: '', lines: listOf([`Film ${n}`]).lines, savedAt: '2026-01-01' }] })],
  ['corrections', (n) => ({ corrections: [{ line: 'Casino', other: 'Cassino', same: true, otherId: `list ${n}` }] })],
])('a duplicate is said to differ in %s', async (loss, fields) => {
  expect((await repeatsOf(fields(1), fields(2)))[1]).toEqual({ kind: 'duplicate', losses: [loss], of: 0 });
});

test('of two duplicates, the one with less is pointed out', async () => {
  expect(await repeatsOf({}, { note: 'Seen' })).toEqual([{ kind: 'duplicate', losses: [], of: 1 }, undefined]);
});

test('a duplicate is not deleted once it has something of its own, or its twin has gone', async () => {
  await expect(binDuplicate(await storeOf({}, { note: 'Seen' }), 1, 0)).rejects.toThrow('nothing was deleted');
  const store = await storeOf({}, {});
  await binDuplicate(store, 1, 0);
  await expect(binDuplicate(store, 0, 1)).rejects.toThrow('nothing was deleted');
  expect(store.lists().map(({ deletedAt }) => deletedAt !== undefined)).toEqual([false, true]);
});

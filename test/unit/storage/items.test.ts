import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare, createIndex } from '../../../src/similarity/index.ts';
import { editLists, moveToBin } from '../../../src/storage/edit.ts';
import { importLists } from '../../../src/storage/import.ts';
import { findItems } from '../../../src/storage/items.ts';
import kinds from '../../fixtures/matching-kinds.json';
import { memoryStore } from '../../support/memory-store.ts';
import { anyList, listOf, SEED } from '../similarity/lists.ts';

/** The slow, obvious version. */
function byComparing(query, lists, options = {}) {
  const pairs = lists.flatMap((list) => compare(query, list, options).pairs.map((pair) => ({ ...pair, id: list.id })));
  return query.lines.map((_, line) =>
    pairs.filter(({ a }) => a === line).map(({ id, b, doubtful }) => ({ id, line: b, doubtful })),
  );
}

const withIds = (lists) => lists.map((list, at) => ({ ...list, id: `list-${at}` }));

async function storeOf(lists) {
  const store = memoryStore();
  await importLists(store, lists);
  return store;
}

const find = (store, list, more = {}) => findItems(store, { list, options: {}, enough: Infinity, ...more });
const placesOf = (finds) =>
  finds.map(({ hits }) =>
    hits.toSorted((x, y) => x.slot - y.slot).map(({ list, line, doubtful }) => ({ id: list.id, line, doubtful })),
  );

const SAMPLED = kinds.filter((_, at) => at % 3 === 0);
const COLLECTION = withIds(SAMPLED.map(({ b }, at) => listOf(b, { link: `https://a.example/${at}` })));
const QUERIES = SAMPLED.map(({ a }) => listOf(a));
const CRMS = listOf(['HubSpot', 'Pipedrive', 'Copper']);
const OTHERS = withIds([
  listOf(['Slack', 'Notion', 'Figma', 'Zoom', 'Pipedrive']),
  listOf(['Pipedrive', 'HubSpot', 'Zoho']),
]);

test('an index finds the items that comparing with every list finds', () => {
  const index = createIndex(COLLECTION);
  for (const query of QUERIES) expect(index.findItems(query)).toEqual(byComparing(query, COLLECTION));
  const holds = (query, others) =>
    void expect(createIndex(withIds(others)).findItems(query)).toEqual(byComparing(query, withIds(others)));
  fc.assert(fc.property(anyList, fc.array(anyList, { maxLength: 4 }), holds), { ...SEED, numRuns: 100 });
});

test('the store finds the sure pairs of every kind that Compare makes, and no pair that it does not', async () => {
  const missed = [];
  for (const { a, b } of kinds) {
    const [query, saved] = [listOf(a), withIds([listOf(b)])];
    const store = await storeOf(saved);
    for (const [line, wanted] of byComparing(query, saved).entries()) {
      // Line by line, so that each must find the list by itself.
      const found = placesOf(await find(store, query, { lines: [line] }))[line];
      if (found.length > 0) expect(found).toEqual(wanted);
      else if (wanted.some(({ doubtful }) => !doubtful)) missed.push(...a[line]);
    }
  }
  // The index keeps the initials of one phrase of three words or more.
  expect(missed).toEqual(['UCLA']);
});

test('an item is found in a list that shares nothing else, but not in its own or one in the bin', async () => {
  const binned = { ...listOf(['Copper', 'Tin']), id: 'binned' };
  const wanted = [
    [{ id: 'list-1', line: 1 }],
    [
      { id: 'list-0', line: 4 },
      { id: 'list-1', line: 0 },
    ],
    [],
  ];
  const own = { ...CRMS, id: 'own' };
  expect(createIndex([...OTHERS, own, { ...binned, deletedAt: '2026-01-01' }]).findItems(own)).toEqual(wanted);
  const store = await storeOf([...OTHERS, own, binned]);
  await editLists(store, [3], moveToBin);
  const finds = await find(store, own, { skippedSlots: [2] });
  expect(placesOf(finds)).toEqual(wanted);
  expect(finds).toMatchObject([1, 2, 0].map((count) => ({ count, isExact: true })));
});

test('synonyms and corrections join and part items, in memory and in the store', async () => {
  const saved = withIds([listOf(['eggplant', 'Pipedrive', 'Mumbai'])]);
  const query = listOf(['aubergine', 'Pipedrive', 'Bombay']);
  const options = {
    synonyms: [['aubergine', 'eggplant']],
    corrections: [
      { line: 'Pipedrive', other: 'Pipedrive', same: false, always: true },
      { line: 'Bombay', other: 'Mumbai', same: true, always: true },
    ],
  };
  const wanted = [[{ id: 'list-0', line: 0 }], [], [{ id: 'list-0', line: 2 }]];
  expect(createIndex(saved, options).findItems(query)).toEqual(wanted);
  expect(placesOf(await find(await storeOf(saved), query, { options }))).toEqual(wanted);
});

test('an item in many lists gives its count and the first few, and all when asked', async () => {
  const many = withIds(Array.from({ length: 600 }, (_, at) => listOf([`Tool ${at}`, 'Pipedrive'])));
  const store = await storeOf(many);
  const [, few] = await find(store, CRMS, { enough: 1 });
  expect([few.count, few.isExact, few.hits.length]).toEqual([600, false, 24]);
  const [, all] = await find(store, CRMS, { lines: [1] });
  expect([all.count, all.isExact, all.hits.length]).toEqual([600, true, 600]);
});

test('a name that many lists have for another item is tried once, and hides no true one among them', async () => {
  const sequels = Array.from({ length: 300 }, (_, at) => listOf([`Film ${at}`, 'Spider-Man Homecoming']));
  const store = await storeOf(withIds([listOf(['Emma', 'Spiderman', 'Ulysses']), ...sequels]));
  const read = [];
  const reader = { get: (keys) => read.push(...keys) && store.get(keys) };
  const finds = await find(reader, listOf(['Spider-Man', 'Homecoming', 'Middlemarch']), { enough: 1 });
  expect(placesOf(finds)).toEqual([[{ id: 'list-0', line: 1 }], [], []]);
  expect(finds.map(({ isExact }) => isExact)).toEqual([true, true, true]);
  expect(read.filter((key) => key.startsWith('list:')).length).toBeLessThan(30);
});

test("a saved list's own join with a page's line is found, though they share no word", async () => {
  const link = 'https://a.example/cities';
  const corrections = [{ line: 'Mumbai', other: 'Bombay', same: true, otherPage: link }];
  const store = await storeOf(withIds([listOf(['Lagos', 'Mumbai'], { corrections })]));
  expect(placesOf(await find(store, listOf(['Bombay', 'Oslo'], { link })))).toEqual([[{ id: 'list-0', line: 1 }], []]);
  expect(placesOf(await find(store, listOf(['Bombay', 'Oslo'])))).toEqual([[], []]);
});

test('an item that a list calls for twice is seen both times', async () => {
  const store = await storeOf(withIds([listOf(['3 eggs', '50 g butter', '1 lemon'])]));
  const recipe = listOf(['200 g butter', '300 g flour', '100 g sugar', '25 g butter']);
  expect((await find(store, recipe)).map(({ count }) => count)).toEqual([1, 0, 0, 1]);
});

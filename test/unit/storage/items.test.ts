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
  const [, few] = await find(store, CRMS, { enough: 3 });
  expect(few).toMatchObject({ count: 600, isExact: false, hits: { length: 3 } });
  const [, all] = await find(store, CRMS, { lines: [1] });
  expect(all).toMatchObject({ count: 600, isExact: true, hits: { length: 600 } });
});

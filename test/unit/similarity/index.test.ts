import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compare, createIndex } from '../../../src/similarity/index.ts';
import { PARTITION_SLOTS } from '../../../src/similarity/search/layout.ts';
import {
  findStoredItems,
  MATCH_INDEX_VERSION,
  planIndexUpdate,
  readStatistics,
  searchStored,
} from '../../../src/similarity/stored-index.ts';
import { hashText } from '../../../src/text/hash.ts';
import cases from '../../fixtures/matching-cases.json';
import kinds from '../../fixtures/matching-kinds.json';
import { anyList, listOf, SEED } from './lists.ts';

function openStore() {
  const entries = {};
  const lists = new Map();
  const store = {
    entries,
    reads: 0,
    async get(keys) {
      store.reads++;
      return Object.fromEntries(keys.filter((key) => key in entries).map((key) => [key, entries[key]]));
    },
    /** Saves each `[slot, list]`, or deletes the slot's list when there is none. */
    async write(batch) {
      const changes = batch.map(([slot, after]) => {
        const before = lists.get(slot);
        lists.set(slot, after);
        return { slot, before, after };
      });
      const update = JSON.parse(JSON.stringify(await planIndexUpdate(store, changes)));
      for (const [key, value] of Object.entries(update)) {
        if (value === null) delete entries[key];
        else entries[key] = value;
      }
      return update;
    },
    surviving: () => [...lists].filter(([, list]) => list).sort(([x], [y]) => x - y),
    search: (query, options) =>
      searchStored(store, query, {
        limit: 10,
        loadLists: async (slots) => slots.map((slot) => lists.get(slot)),
        ...options,
      }),
  };
  return store;
}

async function storeOf(batch) {
  const store = openStore();
  await store.write(batch);
  return store;
}

const COLLECTION = kinds.map(({ name, b }) => ({ id: name, ...listOf(b, { pageTitle: name }) }));
// The index keeps the initials of one phrase of three words or more, so not those of "United States".
const QUERIES = kinds.filter(({ name }) => name !== 'acronyms that differ by a letter').map(({ a }) => listOf(a));
const SPREAD = 1000;
const CITIES = listOf(['Lisbon', 'Porto', 'Braga', 'Faro'], { link: 'https://a.example/cities', title: 'Cities' });

test('search finds what comparing with every list finds', () => {
  const index = createIndex(COLLECTION);
  let matches = 0;
  for (const query of QUERIES) {
    const scan = COLLECTION.map((list) => ({ id: list.id, ...compare(query, list, { statistics: index.statistics }) }))
      .filter(({ relation }) => relation !== 'unrelated')
      .sort((x, y) => y.score - x.score);
    expect(index.search(query)).toEqual(scan.slice(0, 10));
    matches += scan.length;
  }
  expect(matches).toBeGreaterThan(40);
});

test('the stored index, over several partitions, gives what the one in memory gives', async () => {
  const store = await storeOf(COLLECTION.map((list, place) => [place * SPREAD, list]));
  const index = createIndex(COLLECTION);
  expect(await readStatistics(store)).toEqual(index.statistics);
  for (const query of [...QUERIES, ...COLLECTION]) {
    const found = await store.search(query);
    expect(found.map(({ list, comparison }) => ({ id: list.id, ...comparison }))).toEqual(index.search(query));
  }
});

test('any history of changes leaves the entries of a rebuild', async () => {
  const slot = fc.constantFrom(0, 1, 2, 40, PARTITION_SLOTS - 1, PARTITION_SLOTS, 3 * PARTITION_SLOTS + 5);
  const batch = fc.array(fc.tuple(slot, fc.option(anyList, { nil: undefined, freq: 3 })), { maxLength: 4 });
  const holds = async (history) => {
    const store = openStore();
    for (const changes of history) await store.write(changes);
    expect(store.entries).toEqual((await storeOf(store.surviving())).entries);
    expect(Object.keys(store.entries).filter((key) => !key.startsWith('index:match:'))).toEqual([]);
    await store.write(store.surviving().map(([slot]) => [slot, undefined]));
    expect(store.entries).toEqual({});
  };
  await fc.assert(fc.asyncProperty(fc.array(batch, { maxLength: 6 }), holds), { ...SEED, numRuns: 40 });
});

test('a save leaves other partitions alone, and a search reads at most twice', async () => {
  const store = await storeOf([0, 1, 2].map((partition) => [partition * PARTITION_SLOTS, CITIES]));
  const update = await store.write([[2 * PARTITION_SLOTS + 1, CITIES]]);
  expect(Object.keys(update).filter((key) => !/^index:match:(head|2\b)/.test(key))).toEqual([]);
  store.reads = 0;
  expect(await store.search(CITIES)).toHaveLength(4);
  expect(store.reads).toBe(2);
});

test('the stored form changes only together with its version', async () => {
  const { entries } = await storeOf(
    [CITIES, ...cases.flatMap(({ a, b }) => [listOf(a), listOf(b)])].map((list, slot) => [slot, list]),
  );
  // If this fails, saved indexes no longer fit the code: raise the version, then record the new hash.
  expect([MATCH_INDEX_VERSION, hashText(Object.entries(entries).sort().join())]).toEqual([6, 313353364]);
});

describe('a damaged index says so', () => {
  const DAMAGE = {
    missing: () => undefined,
    'of another type': () => [1, 2],
    'cut short': (value) => value.slice(0, -1),
    altered: (value) => [...value].reverse().join(''),
  };

  test.each(Object.keys(DAMAGE))('when any value is %s', async (kind) => {
    const store = await storeOf([[0, CITIES]]);
    for (const [key, value] of Object.entries(store.entries)) {
      store.entries[key] = DAMAGE[kind](value);
      const readings = [store.search(CITIES), findStoredItems(store, CITIES, { enough: 1, loadLists: async () => [] })];
      await expect(Promise.all(readings), key).rejects.toMatchObject({ code: 'indexDamaged' });
      await expect(planIndexUpdate(store, [{ slot: 1, after: CITIES }])).rejects.toMatchObject({
        code: 'indexDamaged',
      });
      store.entries[key] = value;
    }
  });

  test('when a bucket is an earlier one', async () => {
    const store = await storeOf([[0, CITIES]]);
    const [key, stale] = Object.entries(store.entries).at(1);
    await store.write([[1, CITIES]]);
    store.entries[key] = stale;
    await expect(store.search(CITIES)).rejects.toMatchObject({ code: 'indexDamaged' });
  });

  test.each([
    ['removes a list that it never held', { slot: 1, before: CITIES }],
    ['adds one that it holds', { slot: 0, after: CITIES }],
  ])('when a change %s', async (_, change) => {
    await expect(planIndexUpdate(await storeOf([[0, CITIES]]), [change])).rejects.toMatchObject({
      code: 'indexDamaged',
    });
  });
});

test('synonyms find lists that were indexed without them', async () => {
  const synonyms = [
    ['aubergine', 'eggplant'],
    ['zucchini', 'courgette'],
    ['rocket', 'rucola', 'arugula'],
  ];
  const [saved, query] = [listOf(['eggplant', 'zucchini', 'arugula']), listOf(['aubergine', 'courgette', 'rocket'])];
  const store = await storeOf([[0, saved]]);
  expect(await store.search(query)).toEqual([]);
  expect(await store.search(query, { synonyms })).toMatchObject([{ slot: 0, comparison: { score: 1 } }]);
  expect(createIndex([{ id: 'a', ...saved }], { synonyms }).search(query)).toMatchObject([{ id: 'a', score: 1 }]);
});

test('an empty collection, a limit of 0 and a list that is gone give no match', async () => {
  const store = await storeOf([[0, CITIES]]);
  expect(await openStore().search(CITIES)).toEqual([]);
  expect(createIndex([]).search(CITIES)).toEqual([]);
  expect(await store.search(CITIES, { limit: 0 })).toEqual([]);
  expect(await store.search(CITIES, { loadLists: async () => [undefined] })).toEqual([]);
});

test('a bad limit or slot is refused', async () => {
  expect(() => createIndex([]).search(CITIES, { limit: -1 })).toThrow('"limit" cannot be "-1"');
  await expect(planIndexUpdate(openStore(), [{ slot: 0.5, after: CITIES }])).rejects.toThrow('"slot" cannot be "0.5"');
});

test('the thesis profile scans in memory, and the stored index refuses it', async () => {
  const options = { profile: 'thesis' };
  const best = Math.max(...COLLECTION.map((list) => compare(CITIES, list, options).score));
  expect(createIndex(COLLECTION, options).search(CITIES, { limit: 1 })).toMatchObject([{ score: best }]);
  await expect(openStore().search(CITIES, options)).rejects.toMatchObject({ code: 'indexCannotServe' });
});

test('search finds a list of the same countries in another language', () => {
  const index = createIndex([{ id: 'pt', ...listOf(['Alemanha', 'Suécia', 'Países Baixos', 'Reino Unido']) }]);
  const [match] = index.search(listOf(['Sweden', 'Germany', 'United Kingdom', 'Netherlands']));
  expect(match).toMatchObject({ id: 'pt', relation: 'same' });
});

import { expect, test } from 'vitest';
import { fromJson, fromXml, toJson, toXml } from '../../../src/index.ts';
import { editLists, moveToBin, rename, restoreFromBin, setChecklist } from '../../../src/storage/edit.ts';
import { findGroups } from '../../../src/storage/groups.ts';
import { importLists } from '../../../src/storage/import.ts';
import { findChecklists } from '../../../src/storage/indexes/lookups.ts';
import { findMatches } from '../../../src/storage/matches.ts';
import { listOf } from '../../support/lists.ts';
import { memoryStore } from '../../support/memory-store.ts';
import { pageList, userWith } from './checklist.ts';

const FILMS = ['Tokyo Story', 'Vertigo', 'Stalker', 'Persona'];
const films = (id, fields) => listOf(FILMS, { id, title: id, ...fields });
const idsOf = (entries) => entries.map(({ list }) => list.id);

async function storeOf(...lists) {
  const store = memoryStore();
  await importLists(store, lists);
  return store;
}

test('a checklist travels in XML and JSON', () => {
  const lists = [films('watched', { checklist: true }), films('poll')];
  expect(fromXml(toXml(lists))).toEqual(lists);
  expect(fromJson(toJson(lists))).toEqual(lists);
});

test('importing a list that has since been made a checklist makes it one', async () => {
  const store = await storeOf(films('watched'));
  await importLists(store, [films('watched', { checklist: true })]);
  expect(store.lists()).toMatchObject([{ id: 'watched', checklist: true }]);
});

test('the checklists are those with the flag, outside the bin', async () => {
  const store = await storeOf(films('poll'), films('watched', { checklist: true }));
  const after = async (slot, edit) => {
    await editLists(store, [slot], edit);
    return idsOf(await findChecklists(store));
  };
  expect(await after(0, setChecklist(true))).toEqual(['poll', 'watched']);
  expect(await after(1, moveToBin)).toEqual(['poll']);
  expect(await after(0, setChecklist(false))).toEqual([]);
  expect(await after(1, restoreFromBin)).toEqual(['watched']);
});

test.each(['default', 'thesis'])('a checklist takes no place among the matches (%s profile)', async (profile) => {
  const store = await storeOf(films('watched', { checklist: true }), films('poll'));
  const query = { list: films('watched'), options: { profile }, limit: 1, nextSlot: 2 };
  expect(idsOf(await findMatches(store, query))).toEqual(['poll']);
  await editLists(store, [0], setChecklist(false));
  expect(idsOf(await findMatches(store, { ...query, limit: 2 })).sort()).toEqual(['poll', 'watched']);
});

test('a checklist joins no group', async () => {
  const store = await storeOf(films('watched', { checklist: true }), films('poll'));
  expect(await findGroups(store, { nextSlot: 2, options: {} }, {})).toEqual([]);
});

test('taking back the first tick keeps a checklist that has been given a name since', async () => {
  const user = await userWith();
  const change = await user.tick(pageList(FILMS), 0);
  const [{ slot }] = await findChecklists(user.store);
  await editLists(user.store, [slot], rename('Seen at the cinema'));
  await user.undo(change);
  expect(user.checklist()).toMatchObject({ title: 'Seen at the cinema', lines: [] });
});

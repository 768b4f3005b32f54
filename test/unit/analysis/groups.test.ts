import { expect, test } from 'vitest';
import { communitiesOf } from '../../../src/analysis/communities.ts';
import { groupLists } from '../../../src/analysis/index.ts';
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

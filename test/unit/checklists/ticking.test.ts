import { describe, expect, test } from 'vitest';
import { addVersion } from '../../../src/analysis/versions.ts';
import { reportProgress } from '../../../src/collection/checklists/progress.ts';
import { applyTick } from '../../../src/collection/checklists/tick.ts';
import { fromJson, fromXml, toJson, toXml } from '../../../src/index.ts';
import { correctionOf } from '../../../src/list/corrections.ts';
import { saveDecision } from '../../../src/storage/corrections.ts';
import { editLists, moveToBin, setChecklist } from '../../../src/storage/edit.ts';
import { expectIndexesToAgree } from '../../support/audit.ts';
import { doubtfulItems } from '../../support/doubtful-lists.ts';
import { historyOf, pageList, userWith } from './checklist.ts';

const POLL = pageList(['1. Tokyo Story (1953)', '2. Vertigo (1958)', '3. 12 Angry Men (1957)', '4. Stalker (1979)']);
const TABLE = pageList(
  [
    ['1', 'Alfred Hitchcock', 'VERTIGO', '1958'],
    ['2', 'Stanley Kubrick', '2001: A Space Odyssey', '1968'],
    ['3', 'Sidney Lumet', '12 Angry Men', '1957'],
    ['4', 'Yasujirō Ozu', 'Tokyo Story', '1953'],
    ['5', 'Ingmar Bergman', 'Persona', '1966'],
  ],
  { columns: ['Rank', 'Director', 'Title', 'Year'] },
);
const SHOP = pageList([
  ['Persona', '$12.99'],
  ['Stalker', '$14.99'],
  ['2001: A Space Odyssey', '$9.99'],
  ['Rashomon', '$11.50'],
]);
const CAKE = pageList(['200 g flour', '3 eggs', '100 g butter, softened', '1 tsp salt', '25 g butter, for the tin']);
const BREAD = pageList(['2 cups flour', '1 egg', '2 tbsp olive oil', '1 tsp yeast']);
const HISTORY = [
  ['2024-01-05', 'Vertigo', '1958', '4.5'],
  ['2024-02-11', 'Rashomon', '1950', '4'],
  ['2024-03-20', 'Heat', '1995', '3.5'],
  ['2025-06-01', 'Vertigo', '1958', '5'],
];

describe('a tick', () => {
  test('makes the first checklist, and its Undo takes that away again', async () => {
    const user = await userWith();
    const change = await user.tick(POLL, 1);
    expect(user.checklist().title).toBe('Mine');
    expect(user.rows()).toEqual([['Vertigo', '1958']]);
    await user.undo(change);
    expect(user.store.lists()).toEqual([]);
  });

  test('shows in lists that word the item otherwise, however mixed the checklist is', async () => {
    const user = await userWith();
    for (const [list, line] of [
      [POLL, 2],
      [CAKE, 0],
      [TABLE, 1],
      [CAKE, 1],
      [SHOP, 0],
      [TABLE, 0],
    ])
      await user.tick(list, line);
    expect([POLL, TABLE, SHOP, CAKE, BREAD].map(user.sees)).toEqual(['-xx-', 'xxx-x', 'x-x-', 'xx---', 'xx--']);
  });

  test("goes into a history's own columns", async () => {
    const user = await userWith(historyOf(HISTORY));
    await user.tick(TABLE, 3);
    await user.tick(SHOP, 1);
    expect(user.rows().slice(4)).toEqual([
      ['', 'Tokyo Story', '1953', '', 'Yasujirō Ozu'],
      ['', 'Stalker', '', ''],
    ]);
    expect(user.sees(POLL)).toBe('xx-x');
  });

  test.each([
    [['Toy Story', 'Toy Story 2', 'Toy Story 3']],
    [['Aliens', 'Alien', 'Alien 3']],
    [['Dune (2021)', 'Dune (1984)', 'Heat (1995)']],
    [
      [
        ['Dune', '2021'],
        ['Dune', '1984'],
        ['Heat', '1995'],
      ],
    ],
    [
      [
        ['Hello', 'Adele'],
        ['Hello', 'Lionel Richie'],
        ['Jolene', 'Dolly Parton'],
      ],
    ],
    [['100 g brown sugar', '50 g sugar', '20 g icing sugar']],
    [['🍎', '🍐', '!!!']],
  ])('and an untick leave the neighbours in %j alone', async (rows) => {
    const [list, user] = [pageList(rows), await userWith()];
    const seen = [];
    for (const [step, line] of [
      ['tick', 1],
      ['tick', 0],
      ['untick', 1],
      ['tick', 2],
      ['untick', 0],
    ]) {
      await user[step](list, line);
      seen.push(user.sees(list));
    }
    expect(seen).toEqual(['-x-', 'xx-', 'x--', 'x-x', '--x']);
  });

  test('is not shown on a remake in another list', async () => {
    const user = await userWith();
    await user.tick(pageList(['Dune (1984)', 'Brazil (1985)']), 0);
    expect(user.sees(pageList(['Dune (2021)', 'Arrival (2016)']))).not.toContain('x');
  });

  test('covers both lines of an item that the list has twice, and so does the untick', async () => {
    const user = await userWith();
    await user.tick(CAKE, 4);
    expect(user.sees(CAKE)).toBe('--x-x');
    await user.untick(CAKE, 2);
    expect(user.sees(CAKE)).toBe('-----');
    expect(user.rows()).toEqual([]);
  });

  test('overrules an Unpair from before', async () => {
    const list = { ...SHOP, id: 'shop' };
    const user = await userWith(pageList(['Persona', 'Heat'], { id: 'seen', checklist: true }), list);
    const correction = correctionOf(
      { text: 'Persona $12.99', name: 'Persona' },
      { text: 'Persona', name: 'Persona' },
      false,
    );
    await saveDecision(user.store, { a: list, b: user.checklist(), correction, always: false });
    const stored = () => user.store.lists()[1];
    expect(user.sees(stored())).toBe('----');
    await user.tick(stored(), 0);
    expect(user.sees(stored())).toBe('x---');
    await user.untick(stored(), 0);
    expect(user.sees(stored())).toBe('----');
    expect(user.rows()).toEqual([['Persona'], ['Heat']]);
  });

  test('adds no version, keeps the indexes whole, and survives an export', async () => {
    const user = await userWith(historyOf(HISTORY));
    for (const line of [0, 2, 3]) await user.tick(POLL, line);
    await user.untick(POLL, 1);
    const checklist = user.checklist();
    expect(checklist.versions).toBeUndefined();
    await expectIndexesToAgree(user.store.dump());
    expect(fromXml(toXml([checklist]))).toEqual([checklist]);
    expect(fromJson(toJson([checklist]))).toEqual([checklist]);
  });

  test("stays when the checklist's page gives it a new version", async () => {
    const user = await userWith(pageList(['Heat', 'Brazil'], { checklist: true }));
    await user.tick(SHOP, 1);
    const next = addVersion(user.checklist(), pageList(['Heat', 'Brazil', 'Ran']), '2030-01-01T00:00:00.000Z');
    expect(next.lines.map(({ elements }) => elements[0])).toEqual(['Heat', 'Brazil', 'Ran', 'Stalker']);
  });
});

describe('an untick', () => {
  test('stays when the checklist’s page changes, and changes again', async () => {
    const user = await userWith(pageList(['Heat', 'Brazil'], { checklist: true }));
    await user.untick(pageList(['Brazil', 'Vertigo']), 0);
    const next = addVersion(user.checklist(), pageList(['Heat', 'Brazil', 'Ran']), '2030-01-01T00:00:00.000Z');
    const last = addVersion(next, pageList(['Heat', 'Brazil', 'Ran', 'Alien']), '2031-01-01T00:00:00.000Z');
    expect(last.lines.map(({ elements }) => elements[0])).toEqual(['Heat', 'Ran', 'Alien']);
  });

  test('removes every viewing of a film, and Undo puts each back in its place', async () => {
    const user = await userWith(historyOf(HISTORY));
    const change = await user.untick(POLL, 1);
    expect(user.rows()).toEqual(HISTORY.slice(1, 3));
    expect(user.sees(POLL)).toBe('----');
    await user.undo(change);
    expect(user.rows()).toEqual(HISTORY);
  });

  test('loses no date or rating to a user who ticks again in place of Undo', async () => {
    const user = await userWith(historyOf(HISTORY));
    await user.untick(POLL, 1);
    await user.untick(SHOP, 3);
    await user.tick(SHOP, 3);
    await user.tick(TABLE, 0);
    expect(user.rows().toSorted()).toEqual(HISTORY);
    expect(user.sees(POLL)).toBe('-x--');
  });

  test("keeps the history's other film of that name", async () => {
    const remake = ['2024-05-05', 'Dune', '2021', '4'];
    const user = await userWith(historyOf([...HISTORY, ['2024-04-04', 'Dune', '1984', '2'], remake]));
    const list = pageList(['Dune (1984)', 'Brazil (1985)']);
    await user.untick(list, 0);
    expect(user.rows()).toEqual([...HISTORY, remake]);
    expect(user.sees(list)).toBe('--');
  });

  test('can empty a checklist, which then takes ticks in its own columns', async () => {
    const user = await userWith(historyOf(HISTORY.slice(0, 1)));
    await user.untick(POLL, 1);
    expect(user.sees(POLL)).toBe('----');
    await user.tick(POLL, 3);
    expect(user.rows()).toEqual([['', 'Stalker', '1979', '']]);
  });
});

describe('a doubtful tick', () => {
  const [ours, theirs] = doubtfulItems();
  const list = pageList(ours, { link: '', id: 'ours' });
  const userInDoubt = () => userWith(pageList(theirs, { link: '', checklist: true }), list);

  test.each([
    [true, 'xxxx'],
    [false, 'xxx-'],
  ])('answered %s shows as %s, and the checklist keeps its line', async (same, seen) => {
    const user = await userInDoubt();
    expect(user.sees(list)).toBe('xxx?');
    const change = await user.answer(list, 3, theirs[3], same);
    expect(user.sees(list)).toBe(seen);
    expect(user.rows().flat()).toEqual(theirs);
    await user.undo(change);
    expect(user.sees(list)).toBe('xxx?');
  });

  test('is never deleted by ticking and unticking its line', async () => {
    const user = await userInDoubt();
    await user.untick(list, 3);
    await user.tick(list, 3);
    expect(user.sees(list)).toBe('xxxx');
    await user.untick(list, 3);
    expect(user.sees(list)).toBe('xxx-');
    expect(user.rows().flat()).toEqual(theirs);
  });

  test('takes no answer about a line that is no longer the one in doubt', async () => {
    const user = await userInDoubt();
    await expect(user.answer(list, 3, 'Elm', true)).rejects.toMatchObject({ code: 'tickChangedMeanwhile' });
  });
});

describe('steps that cross', () => {
  test('two tabs that tick at once make one checklist, with each item once', async () => {
    const user = await userWith();
    await Promise.all([user.tick(POLL, 1), user.tick(TABLE, 0), user.tick(POLL, 1), user.tick(POLL, 3)]);
    expect(user.store.lists()).toHaveLength(1);
    expect(user.rows().map(([name]) => name)).toEqual(['Vertigo', 'Stalker']);
  });

  test('Undo after another tick takes back only its own', async () => {
    const user = await userWith();
    const first = await user.tick(POLL, 0);
    await user.tick(POLL, 3);
    await user.undo(first);
    expect(user.sees(POLL)).toBe('---x');
  });

  test('Undo refuses once another tab has reversed the step', async () => {
    const user = await userWith(historyOf(HISTORY));
    const unticked = await user.untick(POLL, 1);
    await user.tick(POLL, 1);
    await expect(user.undo(unticked)).rejects.toMatchObject({ code: 'tickChangedMeanwhile' });
    const ticked = await user.tick(POLL, 0);
    await user.untick(POLL, 0);
    await expect(user.undo(ticked)).rejects.toMatchObject({ code: 'tickChangedMeanwhile' });
    expect(user.rows()).toEqual(HISTORY);
  });

  test.each([
    ['is in the bin', moveToBin],
    ['is an ordinary list again', setChecklist(false)],
  ])('a checklist that %s takes no tick', async (_, edit) => {
    const { store } = await userWith(historyOf(HISTORY));
    await editLists(store, [0], edit);
    const request = { list: POLL, line: 0, action: { kind: 'tick' }, checklist: { id: 'watched' } };
    await expect(applyTick(store, request)).rejects.toMatchObject({ code: 'checklistGone' });
  });
});

test('the checklist that ticks most comes first, or else the one whose items look alike', () => {
  const pantry = pageList(['flour', 'rice', 'salt'], { id: 'pantry', savedAt: '2020-01-01' });
  const checklists = [pantry, { ...historyOf(HISTORY), savedAt: '2021-01-01' }];
  const firstFor = (list) => reportProgress(list, checklists, {}).checklists[0].id;
  const soup = pageList(['2 leeks', '1 l stock', '50 ml cream']);
  const westerns = pageList(['Shane (1953)', 'Rio Bravo (1959)']);
  expect([CAKE, POLL, soup, westerns].map(firstFor)).toEqual(['pantry', 'watched', 'pantry', 'watched']);
});

import { expect, test } from 'vitest';
import { keepCollecting, readCollecting } from '../../../src/background/collecting.ts';
import { forgetTab } from '../../../src/background/tab-memory.ts';

const list = {
  link: 'https://a.test/1',
  pageTitle: '',
  paragraph: '',
  title: 'Trees',
  lines: [{ elements: ['Larch'] }],
};
const STATE = {
  list,
  place: ['li.'],
  layout: { slots: [], nodesInRow: 1 },
  trail: { marks: [], steps: [] },
  isDriving: false,
  ranksRestart: false,
  cap: 10,
  isStopped: false,
  turnedAt: 0,
};

function tabs() {
  const entries = new Map();
  const session = {
    get: async (keys) => Object.fromEntries(keys.map((key) => [key, entries.get(key)])),
    getKeys: async () => [...entries.keys()],
    set: async (more) => Object.entries(more).map(([key, value]) => entries.set(key, value)),
    remove: async (keys) => keys.map((key) => entries.delete(key)),
  };
  return { session, at: (tabId, url) => ({ session, caller: { kind: 'page', tabId, url: new URL(url) } }) };
}

test('collected lines are for one tab and one origin, until that tab closes', async () => {
  const { session, at } = tabs();
  await keepCollecting(STATE, at(1, 'https://a.test/1'));
  expect(await readCollecting(undefined, at(2, 'https://a.test/1'))).toBeNull();
  expect(await readCollecting(undefined, at(1, 'https://b.test/1'))).toBeNull();
  await keepCollecting(null, at(1, 'https://b.test/1'));
  await forgetTab(session, 11);
  expect(await readCollecting(undefined, at(1, 'https://a.test/2'))).toEqual(STATE);
  await forgetTab(session, 1);
  expect(await session.getKeys()).toEqual([]);
});

test.each([
  ['requestRefused', 'text'],
  ['requestRefused', { ...STATE, cap: 50_001 }],
  ['requestRefused', { ...STATE, list: { ...list, link: 'https://b.test/' } }],
  ['notAList', { ...STATE, list: { ...list, lines: [7] } }],
])('a malformed state is refused with %s', async (code, state) => {
  await expect(keepCollecting(state, tabs().at(1, 'https://a.test/'))).rejects.toMatchObject({ code });
});

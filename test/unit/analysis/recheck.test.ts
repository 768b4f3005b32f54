import { expect, test } from 'vitest';
import { recheck, whyNotFetchable } from '../../../src/analysis/recheck.ts';
import { editContent } from '../../../src/analysis/versions.ts';
import { listOf } from '../../support/lists.ts';

const chart = (items, fields) =>
  listOf(items.split(' '), { link: 'https://charts.example/', title: 'Chart', origin: 'page', ...fields });
const SAVED = chart('Larch Rowan Alder Hazel Birch Aspen');

test("the user's own edits are not changes on the page", () => {
  const edited = editContent(SAVED, { title: 'Mine', lines: SAVED.lines.slice(2) }, '2026-01-01');
  expect(recheck(edited, [SAVED])).toEqual({ kind: 'unchanged' });
});

test('the changed list is found among the others, and keeps its saved address after a redirect', () => {
  const now = chart('Rowan Larch Alder Hazel Birch Holly', { link: 'https://www.charts.example/new' });
  expect(recheck(SAVED, [chart('Puffin Gannet Skua', { title: 'Birds' }), now])).toEqual({
    kind: 'changed',
    list: { ...now, link: SAVED.link },
  });
});

test.each([
  ['notFound', 'a page with no list', []],
  ['notFound', 'a short other list under the same title', [chart('Puffin Gannet Skua')]],
  ['partial', 'only the first lines', [chart('Larch Rowan Alder')]],
  ['changed', 'the last line gone', [chart('Larch Rowan Alder Hazel Birch')]],
  ['changed', 'a wholly new chart', [chart('Puffin Gannet Skua Fulmar Shag Tern')]],
])('the finding is %s for %s', (kind, _name, pageLists) => {
  expect(recheck(SAVED, pageLists).kind).toBe(kind);
});

test('a collected list, and one from no page, are not fetched', () => {
  expect(
    [SAVED, { ...SAVED, origin: 'collected' }, { ...SAVED, link: 'javascript:void 0' }].map(whyNotFetchable),
  ).toEqual([undefined, 'collected', 'noPage']);
});

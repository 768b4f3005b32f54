import { expect, test } from 'vitest';
import { reportItem } from '../../../src/collection/item-report.ts';
import { locateLine } from '../../../src/collection/item-source.ts';
import { hitLine } from '../../../src/library/lists/hit-line.ts';
import { doubtfulItems } from '../../support/doubtful-lists.ts';
import { listOf } from '../../support/lists.ts';
import { saved, storeWith } from './collection.ts';

const report = async (lists, query) => reportItem(await storeWith(lists), { options: {}, enough: 100, ...query });
const places = ({ sightings }) => sightings.map(({ list, line }) => `${list.id} ${line}`);

const FILMS = [
  saved('critics', ['Vertigo', 'Tokyo Story', 'Alien']),
  saved('readers', ['TOKYO STORY', 'Heat', 'Jaws']),
  saved('binned', ['Tokyo Story', 'Rashomon'], { deletedAt: '2026-02-01T00:00:00.000Z' }),
  saved('watched', ['Jaws', 'Tokyo Story'], { checklist: true }),
  saved('japan', ['Ikiru', 'Ran', 'Tokyo Story']),
];

test('an item has its own list first, then the newest; a checklist is a tick, and the bin nothing', async () => {
  const found = await report(FILMS, { name: 'Tokyo Story', list: FILMS[0], line: 1 });
  expect(places(found)).toEqual(['critics 1', 'japan 2', 'readers 0']);
  expect(found).toMatchObject({ count: 3, isWhole: true, foundBy: 'line' });
  expect(found.checklists).toMatchObject([{ list: { id: 'watched' }, tick: { line: 1, doubtful: false } }]);
});

test.each([
  ['the bin', FILMS[2], 'line'],
  ['a checklist', FILMS[3], 'line'],
  ['a page that is not saved', listOf(['Tokyo Story', 'Late Spring']), 'line'],
  ['a list that has lost it', saved('edited', ['Late Spring']), 'namesake'],
  ['no list', undefined, 'namesake'],
])('reached from %s, an item has the same lists', async (_from, list, foundBy) => {
  const found = await report(FILMS, { name: 'Tokyo Story', list, line: 0 });
  expect(places(found).sort()).toEqual(['critics 1', 'japan 2', 'readers 0']);
  expect(found).toMatchObject({ count: 3, foundBy });
});

test.each(['Solaris', '', '—'])('the name "%s" is in no list', async (name) => {
  expect(await report(FILMS, { name })).toMatchObject({ sightings: [], count: 0, foundBy: 'name' });
});

test('an address finds its line after a move, and of twins the nearer', () => {
  const list = listOf(['Heat', 'Alien', 'Jaws', 'Ran', 'Heat']);
  expect([locateLine(list, 'Jaws', 0), locateLine(list, 'jaws', 99), locateLine(list, 'Heat', 3)]).toEqual([2, 2, 4]);
  expect(locateLine(list, 'Ikiru', 1)).toBeUndefined();
});

test('a doubtful hit is given, and not counted', async () => {
  const lists = doubtfulItems().map((items, at) => saved(`trees${at}`, items));
  const found = await report(lists, { name: lists[0].lines[3].elements[0], list: lists[0], line: 3 });
  expect([found.count, found.sightings.map(({ doubtful }) => doubtful)]).toEqual([1, [undefined, true]]);
});

test('an item in many lists gives its count and the first few', async () => {
  const lists = Array.from({ length: 60 }, (_, at) => saved(`list${at}`, ['Tokyo Story', `Film ${at}`]));
  const found = await report(lists, { name: 'Tokyo Story', list: lists[0], line: 0, enough: 30 });
  expect([found.count, found.isWhole, found.sightings.length]).toEqual([60, false, 31]);
});

test.each([
  ['heat', 2],
  ['hea', 1],
  ['films jaws', 3],
  ['films', undefined],
  ['', undefined],
])('the search for "%s" opens a list at line %s', (query, line) => {
  expect(hitLine(listOf(['Alien', 'Heathers', 'Heat', 'Jaws'], { title: 'Films' }), query)).toBe(line);
});

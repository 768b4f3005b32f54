import { expect, test } from 'vitest';
import { explainLists } from '../../../src/detection/explain.ts';
import { each, listsIn, MENU, namesOf, PROSE, parse } from './page.ts';

const WALKS = ['Catbells', 'Pen y Fan', 'Ben Lomond', 'Mam Tor'];
const MAIN = `<h1>Hill walks</h1><ul>${each(WALKS, (name) => `<li>${name}</li>`)}</ul>`;
const many = (count, write) => each([...Array(count).keys()], write);
const links = (count) =>
  `<ul>${many(count, (n) => `<li><a href=/story/${n}>Another long story about the hills, part ${n}</a></li>`)}</ul>`;
const post = (n) => `<div class=comment><b>Walker ${n}</b><time>${n + 1} May</time><p>Reply ${n}. ${PROSE}</p></div>`;

test.each([
  ['comments', `<section id=comments><h2>Comments</h2>${many(25, post)}</section>`],
  [
    'comments known only by their heading',
    `<h2>25 Responses</h2><div>${many(25, post).replaceAll('comment', 'c')}</div>`,
  ],
  ['related links', `<h2>Related stories</h2>${links(12)}`],
  ['a side bar', `<aside><h2>From the archive</h2>${links(15)}</aside>`],
  [
    'recommended cards',
    `<h2>You may also like</h2><div>${many(8, (n) => `<div class=c><img src=/${n}.jpg><h3><a href=/${n}>A story of the hills ${n}</a></h3><p>${n} ${PROSE}</p></div>`)}</div>`,
  ],
])("a page's own short list comes ahead of %s", (_, other) => {
  expect(namesOf(listsIn(`${MENU}<main><article>${MAIN}</article>${other}</main>`)[0])).toEqual(WALKS);
});

test('posts come first on a page that is a thread', () => {
  const [list] = listsIn(
    `<h1>Which boots?</h1><div>${many(8, post)}</div><h3>Rules</h3><ul><li>Be kind</li><li>No adverts</li><li>Stay on topic</li></ul>`,
  );
  expect(list.lines).toHaveLength(8);
});

test('a table of contents is not offered, and the sections that it names are', () => {
  const contents = `<ol>${each(WALKS, (name, at) => `<li><a href=#w${at}>${name}</a></li>`)}</ol>`;
  const lists = listsIn(
    `<h1>Best walks</h1>${contents}${each(WALKS, (name, at) => `<h2 id=w${at}>${name}</h2><p>${PROSE}</p>`)}`,
  );
  expect(lists.map(({ lines }) => lines[0].elements)).toEqual([['Catbells', PROSE]]);
});

test('the list whose length the title gives comes first', () => {
  const kit = `<h2>Kit</h2><ul>${many(9, (n) => `<li>Spare sock number ${n}</li>`)}</ul>`;
  expect(namesOf(listsIn(`${MAIN.replace('Hill walks', 'The 4 best hill walks')}${kit}`)[0])).toEqual(WALKS);
});

test('what a task needs and its steps come ahead of tips and figures', () => {
  const tips = `<h2>Why it works</h2><ul>${many(8, (n) => `<li>Reason ${n}. ${PROSE}</li>`)}</ul>`;
  const things = '<h2>You need</h2><ul><li>4 planks</li><li>12 screws</li><li>1 tin of oil</li></ul>';
  const steps =
    '<h2>What to do</h2><ol><li>Saw the planks to length.</li><li>Screw the sides together.</li><li>Oil it and let it dry.</li></ol>';
  const figures = `<h2>Facts</h2><ul>${many(9, (n) => `<li>Measure: ${n} cm</li>`)}</ul>`;
  const titles = listsIn(`<h1>A bird box</h1>${tips}${things}${steps}${figures}`).map(({ title }) => title);
  expect(titles.slice(0, 2)).toEqual(['You need', 'What to do']);
});

test('a list of links under a heading is content', () => {
  expect(
    namesOf(listsIn(`<h2>Walks</h2><ul>${each(WALKS, (name) => `<li><a href="/${name}">${name}</a></li>`)}</ul>`)[0]),
  ).toEqual(WALKS);
});

const SHORT_LINKS = each(['Home', 'Shop', 'Blog', 'Help'], (name) => `<li><a href=/${name}>${name}</a></li>`);

test.each([
  ['a nav', MENU],
  ['an unmarked menu', `<div><ul>${SHORT_LINKS}</ul></div>`],
  ['a menu known by its class', `<h1>Site</h1><ul class=main-menu>${SHORT_LINKS}</ul>`],
  ['a footer', `<div id=footer><h4>Company</h4><ul>${SHORT_LINKS}</ul></div>`],
  ['a row of links', `<h1>Site</h1><div>${SHORT_LINKS.replace(/<\/?li>/g, ' ')}</div>`],
  ['a pager', `<h1>Site</h1><ul>${many(6, (n) => `<li><a href=?p=${n}>${n + 1}</a></li>`)}</ul>`],
  ['a form', `<form>${each(['Name', 'Street', 'Town'], (name) => `<div><label>${name}</label><input></div>`)}</form>`],
  ['paragraphs', many(6, (n) => `<p>Day ${n} was wet. ${PROSE}</p>`)],
  ['paragraphs in divs', many(6, (n) => `<div class=text><p>Day ${n} was <i>wet</i>. ${PROSE}</p></div>`)],
  [
    'links in a sentence',
    `<p>We saw ${each(WALKS, (name) => `<a href="/${name}">${name}</a>, and after that `)}home.</p>`,
  ],
  [
    'an essay with subheadings',
    `<h1>On walking</h1>${each(['How it began', 'The wet years', 'What the coat taught me', 'Coming home'], (name, at) => `<h2>${name}</h2>${`<p>${PROSE}</p>`.repeat(2 + (at % 2))}`)}`,
  ],
  ['an empty page', ''],
])('%s is not offered', (_, html) => {
  expect(listsIn(html)).toEqual([]);
});

test('explainLists gives the offered lists first, then why each other was turned down', () => {
  const explained = explainLists(parse(`${MENU}${MAIN}<div>${many(4, (n) => `<p>Day ${n}. ${PROSE}</p>`)}</div>`));
  expect(explained[0]).toMatchObject({ shape: 'items', rowCount: 4, samples: WALKS.slice(0, 3) });
  expect(explained[0].rejection).toBeUndefined();
  expect(Object.values(explained[0].evidence).reduce((a, b) => a + b)).toBeCloseTo(explained[0].score);
  expect(
    explained
      .slice(1)
      .map(({ rejection }) => rejection.code)
      .sort(),
  ).toEqual(['menu', 'prose']);
});

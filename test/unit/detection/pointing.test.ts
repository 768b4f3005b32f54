import { describe, expect, test } from 'vitest';
import { detectLists } from '../../../src/detection/detect.ts';
import { glanceAt } from '../../../src/detection/glance.ts';
import { listAt } from '../../../src/detection/list-at.ts';
import { cellsOf, each, listsIn, PROSE, parse } from './page.ts';

const many = (count, write) => each([...Array(count).keys()], write);
const NAMES = ['Aster Two', 'Borel Ridge', 'Corvo Dome', 'Delft Tunnel', 'Ember Solo'];
const TEXT = `<p>${PROSE} ${PROSE}</p>`;
const ARTICLE = `<h1>On camping</h1>${TEXT.repeat(8)}`;
const post = (n) =>
  `<div class=comment><a href=/u/${n}>Walker ${n}</a><time>${n + 1} May</time><p class=here>Reply ${n}. ${PROSE}</p></div>`;
const teaser = (n) =>
  `<div class=card><img src=/${n}.jpg><h3><a class=here href=/${n}>Another night out, part ${n}</a></h3><time>${n + 1} May</time><i>Tents</i></div>`;

/** Whether the second element that matches gets the button. */
const hasButton = (html, selector = '.here') => glanceAt(parse(html).querySelectorAll(selector)[1])?.isPlain ?? false;

describe('the button', () => {
  test.each([
    ['a list inside an article', `${ARTICLE}<ul>${each(NAMES, (name) => `<li class=here>${name}`)}</ul>`],
    ['the posts of a thread', `<h1>Which tent?</h1><div>${many(6, post)}</div>`],
    [
      'the cards of a page that is about them',
      `<h1>Stories</h1><div class=with-filters-slider>${many(6, teaser)}</div>`,
    ],
    [
      'the text of a round-up that the title promises',
      `<h1>The best tents</h1>${each(NAMES, (name) => `<h2>${name}</h2><p class=here>${PROSE}</p>${TEXT}`)}`,
    ],
  ])('shows on %s', (_, html) => {
    expect(hasButton(html)).toBe(true);
  });

  test.each([
    ['numbered', each(NAMES, (name, at) => `<h2>${at + 1}. ${name}</h2>${TEXT}${TEXT}`)],
    ['each pictured', each(NAMES, (name) => `<h2>${name}</h2><img src=/a.jpg>${TEXT}${TEXT}`)],
  ])('shows on the headings of sections that are %s, and not on their text', (_, sections) => {
    const html = `<h1>A summer outdoors</h1>${sections}`;
    expect([hasButton(html, 'h2'), hasButton(html, 'p')]).toEqual([true, false]);
  });

  test.each([
    [
      "a long article's sections",
      `<h1>On camping</h1>${many(9, (n) => `<h2 class=here>How day ${n} went</h2>${TEXT}`)}`,
    ],
    [
      'boxes of text',
      `<h1>On camping</h1>${many(6, (n) => `<div class=block><h2 class=here>How day ${n} went</h2>${TEXT}${TEXT}</div>`)}`,
    ],
    [
      'paragraphs that open in bold',
      `<h1>On camping</h1>${many(4, (n) => `<p class=here><b>Lesson ${n}.</b> ${PROSE}</p>`)}`,
    ],
    ['the comments on an article', `${ARTICLE}<div id=comments>${many(6, post)}</div>`],
    ['the teasers after an article', `${ARTICLE}<h2>Related</h2><div>${many(4, teaser)}</div>`],
  ])('keeps off %s, which can still be saved, as doubtful', (_, html) => {
    expect(hasButton(html)).toBe(false);
    expect(listAt(parse(html).querySelectorAll('.here')[1]).doubtful).toBe(true);
    expect(detectLists(parse(html)).map(({ doubtful }) => doubtful)).toEqual([true]);
  });

  test('keeps off code, even in an item of a list', () => {
    const html = `<ol>${each(NAMES, (name) => `<li><b>${name}</b><pre>pitch("${name}")</pre>`)}</ol>`;
    expect([hasButton(html, 'b'), hasButton(html, 'pre')]).toEqual([true, false]);
  });
});

test.each([
  [
    'the lines of a listing',
    `<pre><code>${many(6, (n) => `<div class=line><span>let</span> <span>tent${n}</span></div>`)}</code></pre>`,
  ],
  ['a run of listings', many(5, (n) => `<div class=sample><b>js</b><pre>pitch(${n});</pre></div>${TEXT}`)],
  ["a manual's sections", `<h1>Pitching</h1>${many(9, (n) => `<h2>Using peg ${n}</h2>${TEXT}<pre>peg(${n})</pre>`)}`],
  [
    "a manual's numbered sections",
    `<h1>Pitching</h1>${many(9, (n) => `<h2>3.${n + 1} Pegs Of Kind ${n}</h2>${TEXT}`)}`,
  ],
])('%s are no list', (_, html) => {
  expect(listsIn(html)).toEqual([]);
});

describe('a long list', () => {
  const table = (rows) =>
    parse(
      `<h2>Trees</h2><table><tr><th>Tree<th>Age<th>Soil<th>Site${many(rows, (n) => `<tr><td>Tree ${n}<td>${n}<td>clay<td>north`)}</table>`,
    );
  const middleCell = (page) => page.querySelectorAll('td')[page.querySelectorAll('td').length / 2];

  test.each([2500, 6000])('of %i rows is saved whole from any cell', (rows) => {
    const { list } = listAt(middleCell(table(rows)));
    expect([list.lines.length, list.columns, cellsOf(list)[0]]).toEqual([
      rows,
      ['Tree', 'Age', 'Soil', 'Site'],
      ['Tree 0', '0', 'clay', 'north'],
    ]);
  });

  test('is glanced at by reading no more of it than of a shorter one', () => {
    const [few, more] = [1000, 3000].map((rows) => {
      const page = table(rows);
      const read = new Set();
      for (const cell of page.querySelectorAll('td')) cell.getAttribute = () => read.add(cell) && null;
      expect(glanceAt(middleCell(page))).toMatchObject({ isPlain: true, rows: [[page.querySelector('tbody')]] });
      return read.size;
    });
    expect(few).toBeGreaterThan(100);
    expect(more).toBe(few);
  });
});

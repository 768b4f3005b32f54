import { JSDOM } from 'jsdom';
import { describe, expect, test } from 'vitest';
import { detectLists } from '../../../src/detection/detect.ts';
import { listAt } from '../../../src/detection/list-at.ts';
import { pickLists } from '../../../src/detection/pick.ts';
import { listFromSelection } from '../../../src/detection/selection.ts';
import { HARD_CASES } from './hard-cases.ts';
import { cellsOf, each, MENU, namesOf, PROSE, parse, ranksOf } from './page.ts';

const TREES = ['Larch', 'Rowan', 'Alder'];
const LIST = `<ol>${each(TREES, (name) => `<li><b>${name}</b></li>`)}</ol>`;
const CARDS = each(TREES, (name) => `<div class=card><h3>${name}</h3><p>From ${name}ton</p></div>`);

describe('pointing', () => {
  test.each(HARD_CASES.filter(({ rows, html }) => rows.length > 0 && !html.includes('shadowrootmode')))(
    'agrees with detection: $name',
    ({ html }) => {
      const [{ list, rows }] = detectLists(parse(html));
      for (const [node] of rows) expect(listAt(node.nodeType === 1 ? node : node.parentElement)?.list).toEqual(list);
    },
  );

  test('finds the list from inside a row, from its margin and from its header', () => {
    const page = parse(
      `${LIST}<h2>Ports</h2><table><thead><tr><th>Port<th>Berths<tbody><tr><td>Oban<td>4<tr><td>Uig<td>1</table>`,
    );
    expect(['b', 'ol', 'th'].map((tag) => namesOf(listAt(page.querySelector(tag)).list))).toEqual([
      TREES,
      TREES,
      ['Oban', 'Uig'],
    ]);
  });

  test('finds nothing on a menu, on prose or on the page itself', () => {
    const page = parse(`${MENU}<p>${PROSE}</p>${LIST}`);
    expect(['a', 'p', 'body', 'html'].map((tag) => listAt(page.querySelector(tag)))).toEqual(Array(4).fill(undefined));
  });
});

describe('picking', () => {
  test('offers the clicked field of every card, then the cards, and starts with the cards', () => {
    const { choices, initial } = pickLists(parse(CARDS).querySelector('h3'));
    expect(cellsOf(choices[0].list)).toEqual(TREES.map((name) => [name]));
    expect(cellsOf(choices[initial].list)).toEqual(TREES.map((name) => [name, `From ${name}ton`]));
  });

  test('offers one column of a table', () => {
    const page = parse(`<table>${each(TREES, (name) => `<tr><td>${name}<td>Very tall`)}</table>`);
    expect(pickLists(page.querySelector('td')).choices.map(({ list }) => cellsOf(list))).toContainEqual(
      TREES.map((name) => [name]),
    );
  });

  test('takes a menu, which detection would not', () => {
    const { choices, initial } = pickLists(parse(MENU).querySelector('a'));
    expect(namesOf(choices[initial].list)).toEqual(['Home', 'News', 'Reviews', 'About']);
  });

  test('has no choices for an element with no fellows', () => {
    expect(pickLists(parse('<p>Alone</p>').querySelector('p'))).toEqual({ choices: [], initial: 0 });
  });
});

describe('selecting', () => {
  function select(html, setRange) {
    const { window } = new JSDOM(html);
    const range = window.document.createRange();
    setRange(range, (selector) => window.document.querySelector(selector));
    window.getSelection().addRange(range);
    return listFromSelection(window.getSelection())?.list;
  }

  test('some rows of a list keep their ranks', () => {
    const list = select(LIST, (range, find) => {
      range.setStartBefore(find('li + li'));
      range.setEndAfter(find('li:last-child'));
    });
    expect([namesOf(list), ranksOf(list)]).toEqual([
      ['Rowan', 'Alder'],
      [2, 3],
    ]);
  });

  test('lines parted by line feeds are cut where the selection is', () => {
    const list = select('<pre>Larch\nRowan\nAlder\nHazel</pre>', (range, find) => {
      range.setStart(find('pre').firstChild, 6);
      range.setEnd(find('pre').firstChild, 17);
    });
    expect(namesOf(list)).toEqual(['Rowan', 'Alder']);
  });

  test('part of a sentence is parted at its commas', () => {
    const list = select('<h2>Trees</h2><p>We planted Larch, Rowan, Alder last year.</p>', (range, find) => {
      range.setStart(find('p').firstChild, 11);
      range.setEnd(find('p').firstChild, 30);
    });
    expect([list.title, namesOf(list)]).toEqual(['Trees', TREES]);
  });

  test('preformatted text is parted at its line breaks', () => {
    const list = select('<pre>1. Larch\n2. Rowan\n\n3. Alder</pre>', (range, find) =>
      range.selectNodeContents(find('pre')),
    );
    expect([namesOf(list), ranksOf(list)]).toEqual([TREES, [1, 2, 3]]);
  });

  test('an empty selection is no list', () => {
    expect(select(LIST, (range, find) => range.setStart(find('ol'), 0))).toBeUndefined();
  });
});

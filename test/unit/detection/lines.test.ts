import { describe, expect, test } from 'vitest';
import { cellsOf, each, listsIn, namesOf, PROSE, ranksOf } from './page.ts';

const first = (html) => listsIn(html)[0];
const ul = (...rows) => `<ul>${each(rows, (row) => `<li>${row}</li>`)}</ul>`;
const BOOKS = ['Dune', 'Emma', 'Ulysses'];

describe('only what a reader sees', () => {
  test.each([
    ['a hidden attribute', '<span hidden>no</span>'],
    ['an inline style', '<span style="display: none !important">no</span>'],
    ['visibility', '<span style="visibility:hidden">no</span>'],
    ['a place off the page', '<span style="position:absolute;left:-9999px">no</span>'],
    ['a screen-reader class with no style sheet', '<span class="visually-hidden">no</span>'],
    ['a tooltip', '<span role=tooltip>no</span>'],
    ['a footnote mark', '<sup><a href=#n1>1</a></sup>'],
    ['a footnote link', '<a href=#n1><sup>2</sup></a>'],
    ['an editorial mark', '<sup>[citation needed]</sup>'],
    ['a button', ' <button>Add to shelf</button>'],
    ['an ARIA button', ' <span role=button>Share</span>'],
    ['an icon', '<svg><title>Star</title></svg>'],
    ['an icon font', '<i class=material-icons>star</i>'],
    ['a link that acts as a button', ' <a class=btn href=/buy>Buy now</a>'],
  ])('%s is left out', (_, extra) => {
    expect(cellsOf(first(ul(...BOOKS.map((name) => name + extra))))).toEqual(BOOKS.map((name) => [name]));
  });

  test('a style rule hides text unless a stronger one shows it, and print rules hide nothing', () => {
    const css = '<style>.x.on{display:inline} .x{display:none} @media print{.y{display:none}}</style>';
    expect(
      namesOf(first(css + ul('Dune<b class=x>no</b>', 'Em<b class="x on">ma</b>', '<b class=y>Ulysses</b>'))),
    ).toEqual(BOOKS);
  });

  test('inline markup splits no word', () => {
    const list = first(
      ul('<b>D</b>une', '<span>Em</span><span>ma</span>', 'Ulys<wbr>s&shy;es', '20 m<sup>2</sup> of H<sub>2</sub>O'),
    );
    expect(cellsOf(list)).toEqual([['Dune'], ['Emma'], ['Ulysses'], ['20 m2 of H2O']]);
  });

  test('a heading that is a button still names its row', () => {
    expect(namesOf(first(ul(...BOOKS.map((name) => `<h3><button>${name}</button></h3><p>A novel</p>`))))).toEqual(
      BOOKS,
    );
  });

  test('ruby readings are left out', () => {
    expect(namesOf(first(ul('<ruby>東京<rt>とうきょう</rt></ruby>', '大阪', '京都')))).toEqual([
      '東京',
      '大阪',
      '京都',
    ]);
  });
});

describe('fields', () => {
  test('a missing field leaves its column empty', () => {
    const book = (name, author, price) =>
      `<div class=book><h3>${name}</h3>${author && `<span class=by>${author}</span>`}<span class=price>${price}</span></div>`;
    const rows = [
      ['Dune', 'Herbert', '$9'],
      ['Beowulf', '', '$4'],
      ['Emma', 'Austen', '$6'],
    ];
    expect(cellsOf(first(each(rows, (row) => book(...row))))).toEqual(rows);
  });

  test('fields with no classes line up by what they hold', () => {
    const rows = [
      ['Dune', 'Herbert', '$9'],
      ['Beowulf', '', '$4'],
      ['Emma', 'Austen', '$6'],
    ];
    const html = ul(
      ...rows.map(([name, ...rest]) => `<h3>${name}</h3>${each(rest.filter(Boolean), (field) => `<p>${field}</p>`)}`),
    );
    expect(cellsOf(first(html))).toEqual(rows);
  });

  test('the name comes first, ahead of a date or a badge', () => {
    const list = first(ul(...BOOKS.map((name, at) => `<time>${at + 3} May 2020</time><h3>${name}</h3><p>A novel</p>`)));
    expect(cellsOf(list)[0]).toEqual(['Dune', '3 May 2020', 'A novel']);
  });

  test.each([
    ['bold and a dash', (name) => `<b>${name}</b> – a long novel`],
    ['bold with its colon', (name) => `<strong>${name}:</strong> a long novel`],
    ['a link and a colon', (name) => `<a href=/${name}>${name}</a>: a long novel`],
    ['a rank, then bold', (name, at) => `${at + 1}. <b>${name}</b> - a long novel`],
    ['a rank inside bold', (name, at) => `<b>${at + 1}. ${name}</b> — a long novel`],
    ['two spans', (name) => `<span class=t>${name}</span> <span class=d>a long novel</span>`],
    ['a bar', (name) => `<span>${name}</span> | <span>a long novel</span>`],
  ])('%s parts the name from its blurb', (_, write) => {
    expect(cellsOf(first(ul(...BOOKS.map(write))))).toEqual(BOOKS.map((name) => [name, 'a long novel']));
  });

  test('a plain dash parts a name from a long blurb, and a subtitle stays with its name', () => {
    expect(cellsOf(first(ul(...BOOKS.map((name) => `${name} – ${PROSE}`))))[0]).toEqual(['Dune', PROSE]);
    expect(cellsOf(first(ul('Alien: Covenant', 'Tron: Legacy', 'Thor: Ragnarok')))[0]).toEqual(['Alien: Covenant']);
  });

  test('a bold word that opens a sentence stays in it', () => {
    expect(cellsOf(first(ul('<b>Mix</b> the flour', '<b>Add</b> the eggs', '<b>Bake</b> it')))[0]).toEqual([
      'Mix the flour',
    ]);
  });

  test('an amount, its unit and its thing are one phrase', () => {
    const row = (...parts) => parts.map((part, at) => `<span class=${'abc'[at]}>${part}</span>`).join(' ');
    expect(cellsOf(first(ul(row(1, 'cup', 'milk'), row(2, 'tbsp', 'oil'), row(3, 'large', 'eggs'))))).toEqual([
      ['1 cup milk'],
      ['2 tbsp oil'],
      ['3 large eggs'],
    ]);
  });

  test('a price in pieces is one field', () => {
    const list = first(
      ul(...BOOKS.map((name) => `<h3>${name}</h3><p><span>$</span><span>9</span><span>.99</span></p>`)),
    );
    expect(cellsOf(list)[0]).toEqual(['Dune', '$9.99']);
  });

  test('"Read more" is not a field', () => {
    expect(
      cellsOf(first(ul(...BOOKS.map((name) => `<h3>${name}</h3><p>On ${name}</p><a href=/${name}>Read more</a>`))))[0],
    ).toEqual(['Dune', 'On Dune']);
  });
});

describe('ranks', () => {
  const items = each(BOOKS, (name) => `<li>${name}</li>`);

  test('a reversed list counts down', () => {
    expect(ranksOf(first(`<ol reversed>${items}</ol>`))).toEqual([3, 2, 1]);
    expect(ranksOf(first(`<ol reversed start=10>${items}</ol>`))).toEqual([10, 9, 8]);
  });

  test('a written rank beats the number of its li', () => {
    expect(ranksOf(first(`<ol>${each(BOOKS, (name, at) => `<li>${at + 26}. ${name}</li>`)}</ol>`))).toEqual([
      26, 27, 28,
    ]);
  });

  test('a bare number in an element of its own is a rank', () => {
    const list = first(ul(...BOOKS.map((name, at) => `<span>${at + 1}</span><span>${name}</span>`)));
    expect([ranksOf(list), cellsOf(list)]).toEqual([[1, 2, 3], BOOKS.map((name) => [name])]);
  });

  test('a name that starts with a number keeps it', () => {
    expect(namesOf(first(ul('1. 12 Angry Men', '2. 2001: A Space Odyssey', '3. 1917')))).toEqual([
      '12 Angry Men',
      '2001: A Space Odyssey',
      '1917',
    ]);
    expect(namesOf(first(ul('1 egg', '2 pears', '3 figs')))).toEqual(['1 egg', '2 pears', '3 figs']);
  });
});

describe('links and pictures', () => {
  test('addresses resolve against the base, and only web addresses are kept', () => {
    const html = `<base href=/shop/><h2>Books</h2>${ul('<a href=dune>Dune</a>', '<a href="javascript:go()">Emma</a>', '<a href=#>Ulysses</a>')}`;
    expect(first(html).lines.map(({ href }) => href)).toEqual(['https://example.test/shop/dune', undefined, undefined]);
  });

  test("the name's link wins over an earlier one", () => {
    const list = first(
      ul(...BOOKS.map((name) => `<a href=/tag>Fiction</a><h3><a href=/${name}>${name}</a></h3><p>${PROSE}</p>`)),
    );
    expect(list.lines[0].href).toBe('https://example.test/Dune');
  });

  test.each([
    '<img src=/blank.gif data-lazy-src=/a.jpg>',
    '<img src=/tiny.jpg data-original=/a.jpg>',
    '<img src="data:," data-srcset="/a.jpg 1x, /b.jpg 2x">',
    '<picture><source srcset="/a.jpg 400w"><img src="data:,"></picture>',
    '<img src=/star.png width=16><img src=/a.jpg>',
    '<img src="data:,"><noscript><img src=/a.jpg></noscript>',
  ])('%s gives the real picture', (picture) => {
    expect(first(ul(...BOOKS.map((name) => picture + name))).lines[0].image).toBe('https://example.test/a.jpg');
  });
});

describe('title and paragraph', () => {
  test('both are found through wrappers', () => {
    const list = first(
      `<title>Shelf</title><header><div><h2>Novels<a href=#n>¶</a></h2></div></header><div><div><p>Read <a href=/y>this year</a>.</p></div></div><div><div>${ul(...BOOKS)}</div></div>`,
    );
    expect(list).toMatchObject({
      title: 'Novels',
      paragraph: 'Read this year.',
      pageTitle: 'Shelf',
      link: 'https://example.test/guides/page',
    });
  });

  test('the section before does not lend its paragraph, nor a panel of filters its heading', () => {
    expect(first(`<p>Old news.</p><h2>Novels</h2>${ul(...BOOKS)}`).paragraph).toBe('');
    expect(first(`<h1>Novels</h1><div><h3>Format</h3>${ul('<label>Paper</label>')}</div>${ul(...BOOKS)}`).title).toBe(
      'Novels',
    );
  });

  test('a table has its caption and the paragraph above it', () => {
    const list = first(
      `<h2>Shelf</h2><p>As of May.</p><table><caption>Novels</caption>${each(BOOKS, (name) => `<tr><td>${name}<td>Read`)}</table>`,
    );
    expect([list.title, list.paragraph]).toEqual(['Novels', 'As of May.']);
  });

  test('hidden headings and menus are passed over', () => {
    expect(first(`<h2>Novels</h2><h3 hidden>No</h3><nav><h3>Jump</h3></nav>${ul(...BOOKS)}`).title).toBe('Novels');
  });
});

test('counts of reviews in brackets are not ranks', () => {
  const card = (count, name) => `<div class="card"><a href="#r">(${count})</a><h3>${name}</h3><p>In stock</p></div>`;
  const [{ lines }] = listsIn(
    `<div>${card(1, 'Aster')}${card(113, 'Borel')}${card(79, 'Corvo')}${card(37, 'Delft')}</div>`,
  );
  expect(lines.map(({ rank, elements }) => [rank, elements[0]])).toEqual(
    ['Aster', 'Borel', 'Corvo', 'Delft'].map((name) => [undefined, name]),
  );
});

test('words indented off the page stay out', () => {
  const items = ['Larch', 'Rowan', 'Alder'].map((name) => `<li><span class="icon">Tick</span>${name}</li>`);
  const [{ lines }] = listsIn(
    `<style>.icon{display:inline-block;text-indent:-9999px}</style><ul>${items.join('')}</ul>`,
  );
  expect(lines.map(({ elements }) => elements)).toEqual([['Larch'], ['Rowan'], ['Alder']]);
});

test('a long section keeps its price beside its name', () => {
  const section = (name, at) =>
    `<h2>${at + 1}. ${name}</h2><div>$${at + 3}9</div>${`<p>${PROSE} ${PROSE}</p>`.repeat(3 + at)}`;
  const { lines } = first(
    `<article><h1>Best kettles</h1>${['Aster', 'Borel', 'Corvo'].map(section).join('')}</article>`,
  );
  expect(lines.map(({ elements }) => elements.slice(0, 2))).toEqual([
    ['Aster', '$39'],
    ['Borel', '$49'],
    ['Corvo', '$59'],
  ]);
});

test('a visible child of an invisible wrapper is read', () => {
  const row = (name) => `<b>${name}</b><div style="visibility:hidden"><span style="visibility:visible">$9</span></div>`;
  expect(cellsOf(first(ul(...['Aster', 'Borel', 'Corvo'].map(row))))[0]).toEqual(['Aster', '$9']);
});

import { describe, expect, test } from 'vitest';
import { cellsOf, each, listsIn, MENU, namesOf, PROSE, ranksOf } from './page.ts';

const first = (html) => listsIn(html)[0];
const TREES = ['Larch', 'Rowan', 'Alder', 'Hazel'];
const items = (names) => each(names, (name) => `<li>${name}</li>`);
const tr = (...cells) => `<tr>${each(cells, (cell) => `<td>${cell}</td>`)}</tr>`;
const th = (...cells) => `<tr>${each(cells, (cell) => `<th>${cell}</th>`)}</tr>`;

describe('lists in list markup', () => {
  test('a term and its descriptions are one line', () => {
    const list = first(
      '<dl><dt>Fell</dt><dd>A hill</dd><dt>Tarn</dt><dd>A lake</dd><dt>Beck</dt><dd>A stream</dd></dl>',
    );
    expect(cellsOf(list)).toEqual([
      ['Fell', 'A hill'],
      ['Tarn', 'A lake'],
      ['Beck', 'A stream'],
    ]);
  });

  test('terms may be wrapped in divs', () => {
    const list = first(`<dl>${each(TREES, (name) => `<div><dt>${name}</dt><dd>About ${name}</dd></div>`)}</dl>`);
    expect(cellsOf(list)).toEqual(TREES.map((name) => [name, `About ${name}`]));
  });

  test('an ARIA list is a list', () => {
    const list = first(
      `<div role=list aria-label=Trees>${each(TREES, (name) => `<div role=listitem>${name}</div>`)}</div>`,
    );
    expect([list.title, namesOf(list)]).toEqual(['Trees', TREES]);
  });

  test('an inner list is a field of its row', () => {
    const list = first(
      `<ul><li>Strings<ul>${items(['Violin', 'Cello'])}</ul></li><li>Brass</li><li>Woodwind</li></ul>`,
    );
    expect(cellsOf(list)).toEqual([['Strings', 'Violin, Cello'], ['Brass'], ['Woodwind']]);
  });

  test('when every row has an inner list, the outer rows are still the lines', () => {
    const list = first(
      `<ul>${each(TREES, (name) => `<li>${name}<ul>${items([`${name} bark`, `${name} leaf`, `${name} seed`])}</ul></li>`)}</ul>`,
    );
    expect(namesOf(list)).toEqual(TREES);
  });

  test('an item that is only a subheading or an advert is no line', () => {
    const list = first(
      `<ul><li><h4>Conifers</h4></li>${items(['Larch', 'Rowan'])}<li>Advertisement</li>${items(['Alder', 'Hazel'])}</ul>`,
    );
    expect(namesOf(list)).toEqual(TREES);
  });
});

describe('tables', () => {
  test('the header goes to columns, and a column of ranks to rank', () => {
    const list = first(
      `<table>${th('#', 'Team', 'Points')}${tr(1, 'Ayr', 30)}${tr(2, 'Oban', 28)}${tr(2, 'Wick', 28)}${tr(4, 'Uig', 20)}</table>`,
    );
    expect(list.columns).toEqual(['Team', 'Points']);
    expect(ranksOf(list)).toEqual([1, 2, 2, 4]);
    expect(cellsOf(list)[0]).toEqual(['Ayr', '30']);
  });

  test('years and week numbers stay in their column', () => {
    const years = first(`<table>${tr(2001, 'Ayr')}${tr(2002, 'Oban')}${tr(2003, 'Wick')}</table>`);
    const weeks = first(`<table>${th('Week', 'Topic')}${tr(1, 'Sets')}${tr(2, 'Maps')}${tr(3, 'Trees')}</table>`);
    expect([cellsOf(years)[0], cellsOf(weeks)[0]]).toEqual([
      ['2001', 'Ayr'],
      ['1', 'Sets'],
    ]);
  });

  test('a header on two levels names each column once, and colspan fills its columns', () => {
    const head = '<tr><th rowspan=2>Port</th><th colspan=2>Fare</th></tr><tr><th>Adult</th><th>Child</th></tr>';
    const list = first(
      `<table>${head}${tr('Oban', '£8', '£4')}<tr><td>Uig</td><td colspan=2>Free</td></tr>${tr('Wick', '', '£2')}</table>`,
    );
    expect(list.columns).toEqual(['Port', 'Fare Adult', 'Fare Child']);
    expect(cellsOf(list)).toEqual([
      ['Oban', '£8', '£4'],
      ['Uig', 'Free', 'Free'],
      ['Wick', '', '£2'],
    ]);
  });

  test('row headers are data; banners, repeated headers and the footer are not', () => {
    const row = (port) => `<tr><th scope=row>${port}</th><td>${port.length}</td></tr>`;
    const head = th('Port', 'Berths');
    const list = first(
      `<table>${head}<tr><td colspan=2>West</td></tr>${row('Oban')}${row('Uig')}${head}${row('Wick')}<tfoot>${tr('Total', 11)}</tfoot></table>`,
    );
    expect(namesOf(list)).toEqual(['Oban', 'Uig', 'Wick']);
  });

  test('a bold first row is a header', () => {
    expect(
      first(`<table>${tr('<b>Tree</b>', '<b>Leaf</b>')}${each(TREES, (name) => tr(name, 'green'))}</table>`).columns,
    ).toEqual(['Tree', 'Leaf']);
  });

  test('an ARIA grid is a table', () => {
    const row = (role, ...cells) => `<div role=row>${each(cells, (cell) => `<span role=${role}>${cell}</span>`)}</div>`;
    const list = first(
      `<div role=grid>${row('columnheader', 'Tree', 'Age')}<div role=rowgroup>${each(TREES, (name) => row('gridcell', name, 80))}</div></div>`,
    );
    expect([list.columns, cellsOf(list)]).toEqual([['Tree', 'Age'], TREES.map((name) => [name, '80'])]);
  });

  test('a table that lays the page out gives way to the list inside it', () => {
    const lists = listsIn(
      `<table>${tr('Tree Society', 'Since 1920')}${tr('<a href=/>Home</a><br><a href=/a>About</a>', `<h2>Trees</h2><ul>${items(TREES)}</ul>`)}${tr('Copyright', 'Contact us')}</table>`,
    );
    expect(lists.map(namesOf)).toEqual([TREES]);
  });

  test('tables with one header, under subheadings, are one list', () => {
    const table = (names) => `<table>${th('Tree', 'Leaf')}${each(names, (name) => tr(name, 'green'))}</table>`;
    const list = first(`<h2>Trees</h2><h3>North</h3>${table(TREES.slice(0, 2))}<h3>South</h3>${table(TREES.slice(2))}`);
    expect([list.title, namesOf(list)]).toEqual(['Trees', TREES]);
  });

  test('a column of buttons is left out', () => {
    const list = first(
      `<table>${th('Tree', 'Leaf', '')}${each(TREES, (name) => tr(name, 'green', '<button>Edit</button>'))}</table>`,
    );
    expect([list.columns, cellsOf(list)[0]]).toEqual([
      ['Tree', 'Leaf'],
      ['Larch', 'green'],
    ]);
  });

  test('cards laid out in table cells are one line each', () => {
    const card = (name) => `<img src=/${name}.jpg><br><a href=/${name}>${name}</a><br><span>£${name.length}0</span>`;
    const list = first(
      `<table>${tr(...['Larch', 'Rowan', 'Alder'].map(card))}${tr(...['Hazel', 'Birch', 'Aspen'].map(card))}</table>`,
    );
    expect(namesOf(list)).toEqual([...TREES, 'Birch', 'Aspen']);
  });
});

describe('repeated records', () => {
  const card = (name) =>
    `<div class=card><h3><a href=/${name}>${name}</a></h3><ul>${items([`${name} bark`, 'Hardy', 'Fast'])}</ul></div>`;

  test('the list inside each card is a field, not a list of its own', () => {
    expect(listsIn(`<h1>Saplings</h1><div>${each(TREES, card)}</div>`).map(namesOf)).toEqual([TREES]);
  });

  test('a record may be a heading and the siblings after it', () => {
    const list = first(
      `<div>${each(TREES, (name) => `<h3>${name}</h3><p class=by>Grown in ${name}ton</p><p class=price>£9</p><hr>`)}<p>Prices include tax.</p></div>`,
    );
    expect(cellsOf(list)).toEqual(TREES.map((name) => [name, `Grown in ${name}ton`, '£9']));
  });

  test('a sibling of another build is left out', () => {
    const promo = '<div class=promo><form><label>Get our letter</label><input></form></div>';
    expect(namesOf(first(`<div>${each(TREES.slice(0, 2), card)}${promo}${each(TREES.slice(2), card)}</div>`))).toEqual(
      TREES,
    );
  });

  test('a grid of two columns with a short last row is one list', () => {
    const row = (names) =>
      `<div class=row>${each(names, (name) => `<div class=col><img src=/a.jpg><b>${name}</b><p>£9</p></div>`)}</div>`;
    expect(namesOf(first(row(['Larch', 'Rowan']) + row(['Alder', 'Hazel']) + row(['Birch'])))).toEqual([
      ...TREES,
      'Birch',
    ]);
  });

  test('rows of plain divs are lines, and their cells are not', () => {
    const list = first(
      each(TREES, (name) => `<div class=row><div>${name}</div><div>${name}ton</div><div>80</div></div>`),
    );
    expect(cellsOf(list)).toEqual(TREES.map((name) => [name, `${name}ton`, '80']));
  });

  test('short paragraphs, and paragraphs with bullets, are lists', () => {
    expect(namesOf(first(each(TREES, (name) => `<p>${name}</p>`)))).toEqual(TREES);
    const list = first(`<p>${PROSE}</p>${each(TREES, (name) => `<p>• ${name}</p>`)}<p>${PROSE}</p>`);
    expect(namesOf(list)).toEqual(TREES);
  });
});

describe('split lists', () => {
  test('columns side by side are one list', () => {
    expect(
      namesOf(
        first(`<div><div><ul>${items(TREES.slice(0, 2))}</ul></div><div><ul>${items(TREES.slice(2))}</ul></div></div>`),
      ),
    ).toEqual(TREES);
  });

  test('an ol that resumes after other text is one list', () => {
    const list = first(
      `<ol>${items(TREES.slice(0, 2))}</ol><p>${PROSE} ${PROSE}</p><ol start=3>${items(TREES.slice(2))}</ol>`,
    );
    expect([namesOf(list), ranksOf(list)]).toEqual([TREES, [1, 2, 3, 4]]);
  });

  test('a list goes on after an advert', () => {
    expect(
      namesOf(
        first(
          `<ul>${items(TREES.slice(0, 2))}</ul><aside><a href=/ad>Cheap sheds</a></aside><ul>${items(TREES.slice(2))}</ul>`,
        ),
      ),
    ).toEqual(TREES);
  });

  test('a joined list is titled by the heading above its subheadings', () => {
    const list = first(
      `<h2>Trees</h2><p>All are native.</p><h3>Tall</h3><ul>${items(TREES.slice(0, 3))}</ul><h3>Short</h3><ul>${items(['Hazel'])}</ul>`,
    );
    expect([list.title, list.paragraph, namesOf(list)]).toEqual(['Trees', 'All are native.', TREES]);
  });

  test('lists under headings of their own stay apart', () => {
    const lists = listsIn(
      `<h2>Trees</h2><ul>${items(TREES)}</ul><h2>Birds</h2><ul>${items(['Wren', 'Robin', 'Siskin'])}</ul>`,
    );
    expect(lists.map(({ title }) => title)).toEqual(['Trees', 'Birds']);
  });
});

describe('articles', () => {
  test('numbered headings are found in wrappers of any depth', () => {
    const html = each(
      TREES,
      (name, at) => `${'<div>'.repeat(at)}<h2>#${at + 1} ${name}</h2>${'</div>'.repeat(at)}<p>${PROSE}</p>`,
    );
    expect(cellsOf(first(html))).toEqual(TREES.map((name) => [name, PROSE]));
  });

  test('a number may stand alone above its heading', () => {
    const list = first(each(TREES, (name, at) => `<div>${4 - at}</div><h2>${name}</h2><p>${PROSE}</p>`));
    expect([namesOf(list), ranksOf(list)]).toEqual([TREES, [4, 3, 2, 1]]);
  });

  test('bold numbered paragraphs head their text', () => {
    const list = first(
      `<p>${PROSE}</p>${each(TREES, (name, at) => `<p><strong>${at + 1}. ${name}</strong></p><p>${PROSE}</p>`)}`,
    );
    expect([namesOf(list), ranksOf(list)]).toEqual([TREES, [1, 2, 3, 4]]);
  });

  test('unnumbered headings are items, without those that frame the article', () => {
    const html = each(['Introduction', ...TREES, 'Final thoughts'], (name) => `<h2>${name}</h2><p>${PROSE}</p>`);
    expect(namesOf(first(`${MENU}<article><h1>The best trees for small gardens</h1>${html}</article>`))).toEqual(TREES);
  });

  test('a long section gives its name and first paragraph', () => {
    const html = each(
      TREES,
      (name, at) =>
        `<h2>${at + 1}. ${name}</h2><figure><figcaption>Photo: ${PROSE}</figcaption></figure>${`<p>${PROSE}</p>`.repeat(at + 4)}`,
    );
    expect(cellsOf(first(html))).toEqual(TREES.map((name) => [name, PROSE]));
  });

  test('tied headings keep their rank', () => {
    expect(ranksOf(first(each([1, 2, 2, 4], (rank, at) => `<h3>${rank}. ${TREES[at]}</h3><p>${PROSE}</p>`)))).toEqual([
      1, 2, 2, 4,
    ]);
  });
});

describe('lines parted by br', () => {
  test('a label above the lines is their title, not a line', () => {
    const list = first(`<p><b>Trees</b><br>${TREES.join('<br>')}</p>`);
    expect([list.title, namesOf(list)]).toEqual(['Trees', TREES]);
  });

  test('blank lines part records', () => {
    const list = first(
      `<div>${each(TREES, (name) => `<a href=/${name}>${name}</a><br>From ${name}ton<br><br>`)}</div>`,
    );
    expect(cellsOf(list)).toEqual(TREES.map((name) => [name, `From ${name}ton`]));
  });

  test('paragraphs parted by br are prose', () => {
    expect(listsIn(`<div>${each(TREES, (name) => `${name} is a tree. ${PROSE}<br><br>`)}</div>`)).toEqual([]);
  });
});

test("a table's header cells are not a second list", () => {
  const header = each(['Tree', 'Height', 'Soil', 'Range'], (name) => `<th>${name}</th>`);
  const body = each(['Larch', 'Rowan', 'Alder'], (name) => `<tr><td>${name}<td>9<td>clay<td>north`);
  expect(listsIn(`<table><thead><tr>${header}<tbody>${body}</table>`)).toHaveLength(1);
});

test('a lone "by" between a name and its author is not a column', () => {
  const cards = each(TREES, (name) => `<li><h3>${name}</h3><span>by</span> <a href=/ann>Ann</a>`);
  expect(cellsOf(first(`<ul>${cards}</ul>`))).toEqual(TREES.map((name) => [name, 'by Ann']));
});

import { describe, expect, test } from 'vitest';
import { cellsOf, each, listsIn, namesOf, ranksOf } from './page.ts';

const first = (html) => listsIn(html)[0];
const ul = (...rows) => `<ul>${each(rows, (row) => `<li>${row}</li>`)}</ul>`;
const TREES = ['Larch', 'Rowan', 'Alder', 'Hazel'];
const cards = (write) =>
  first(ul(...TREES.map((name, at) => `<h3><a href=/${name}>${name}</a></h3>${write(name, at)}`)));
const table = (header, ...rows) => first(`<table><tr>${header}${each(rows, (row) => `<tr>${row}`)}</table>`);

describe('numbers', () => {
  test.each([
    ['$12<sup>99</sup>', '$12.99'],
    ['<sup>£</sup>1,299<sup>00</sup>', '£1,299.00'],
    ['<span>$</span><span class=w>12</span><span class=c>99</span>', '$12.99'],
    ['<div>$</div><div style="font-size:20px">12</div><div style="font-size:10px">99</div>', '$12.99'],
    ['<div>$12</div><div>.</div><div>99</div>', '$12.99'],
    ['$12.<sup>99</sup>', '$12.99'],
    ['12<sup>99</sup> €', '12.99 €'],
    ['1.299<sup>50 €</sup>', '1.299,50 €'],
    ['12€<sup>99</sup>', '12,99 €'],
    ['<span class=c>EUR</span> <span class=v>17.07</span>', 'EUR 17.07'],
    ['<b>EUR</b><div>17.07</div>', 'EUR 17.07'],
    ['<span class=v>17,07</span> <span class=c>zł</span>', '17,07 zł'],
    ['2<sup>1</sup>/<sub>4</sub> in', '2 1/4 in'],
    ['1<span class=frac>3/4</span> in', '1 3/4 in'],
    ['10<sup>6</sup> seeds', '10⁶ seeds'],
    ['2<sup>32</sup> seeds', '2³² seeds'],
    ['<b>19</b>94', '1994'],
  ])('%s reads %s', (html, text) => {
    expect(cellsOf(cards(() => `<div>${html}</div>`))[0]).toEqual(['Larch', text]);
  });

  test.each([
    ['<span>1994</span><span>2h 22m</span>', ['1994', '2h 22m']],
    ['<div>$12</div><div>99</div>', ['$12', '99']],
    ['<span class=p>$12</span><span class=o>25%</span>', ['$12', '25%']],
    ['<i>$</i><span>12</span> <i>$</i><span>15</span>', ['$12', '$15']],
  ])('%s stays two values', (html, texts) => {
    expect(cellsOf(cards(() => `<div>${html}</div>`))[0]).toEqual(['Larch', ...texts]);
  });
});

describe('hidden cells', () => {
  test('one hidden cell leaves its column empty', () => {
    const list = table('<th>Tree<th>Age<th>Place', '<td>Larch<td hidden>40<td>Hill', '<td>Rowan<td>12<td>Lane');
    expect(cellsOf(list)).toEqual([
      ['Larch', '', 'Hill'],
      ['Rowan', '12', 'Lane'],
    ]);
  });

  test('an extra cell for small screens takes no column', () => {
    const list = table('<th>Tree<th>Age', '<td hidden>x<td>Larch<td>40', '<td hidden>y<td>Rowan<td>12');
    expect([list.columns, cellsOf(list)[0]]).toEqual([
      ['Tree', 'Age'],
      ['Larch', '40'],
    ]);
  });
});

describe('drawn ranks', () => {
  test.each([
    ['an item that is not displayed is not counted', '<ol><li>Larch<li hidden>No<li>Rowan<li>Alder</ol>', [1, 2, 3]],
    ['an invisible one is', '<ol><li>Larch<li style="visibility:hidden">No<li>Rowan<li>Alder</ol>', [1, 3, 4]],
    ['wrappers count down', `<ol reversed>${each(TREES, (name) => `<div><li>${name}</li></div>`)}</ol>`, [4, 3, 2, 1]],
    ['a value restarts the count', '<ol><li>Larch<li value=7>Rowan<li>Alder</ol>', [1, 7, 8]],
    ['a ul may be numbered', '<ul style="list-style-type:decimal"><li>Larch<li>Rowan</ul>', [1, 2]],
    ['an ol may not be', '<ol style="list-style:none"><li>Larch<li>Rowan</ol>', [undefined, undefined]],
  ])('%s', (_, html, ranks) => {
    expect(ranksOf(first(html))).toEqual(ranks);
  });
});

describe('what is not text', () => {
  test.each([
    ['<svg aria-label=Yes></svg>', 'Yes'],
    ['<svg><title>Yes</title></svg>', 'Yes'],
    ['<i class=tick title=Yes></i>', 'Yes'],
    ['<svg aria-hidden=true></svg><span class=sr-only>Yes</span>', 'Yes'],
    ['<i aria-label=No hidden></i><i aria-label=Yes></i>', 'Yes'],
    ['<input type=checkbox checked>', '✓'],
    ['<input type=checkbox>', ''],
    ['<input value=3> kg', '3 kg'],
    ['<textarea>By the gate</textarea>', 'By the gate'],
    ['<input type=password value=secret><input type=hidden value=id>', ''],
    ['<select><option value="">Choose<option>Sown</select>', ''],
  ])('a cell with %s reads "%s"', (html, text) => {
    const list = table('<th>Tree<th>State', `<th>Larch<td>${html}`, '<th>Rowan<td>Felled');
    expect(cellsOf(list)[0]).toEqual(['Larch', text]);
  });

  test('boxes that select rows, thumbnails and icons to press make no columns', () => {
    const row = (name) =>
      `<td><input type=checkbox checked><td><img alt="${name} photo"><td>${name}<td>Tall<td><a href=/e/${name}><img alt=Edit></a>`;
    const list = table('<th><th><th>Tree<th>Size<th>', ...TREES.map(row));
    expect(cellsOf(list)).toEqual(TREES.map((name) => [name, 'Tall']));
  });

  test('a table made only of filled fields is read', () => {
    const list = table('<th>Tree<th>Age', ...TREES.map((name) => `<td><input value=${name}><td><input value=9>`));
    expect(cellsOf(list)).toEqual(TREES.map((name) => [name, '9']));
  });

  test('icons that tell cards apart are a field, and photos and ornaments are not', () => {
    const list = cards(
      (name, at) => `<img alt="A young ${name}"><i aria-label=Leaf></i><i aria-label=${at ? 'Hardy' : 'Tender'}></i>`,
    );
    expect(cellsOf(list).slice(0, 2)).toEqual([
      ['Larch', 'Tender'],
      ['Rowan', 'Hardy'],
    ]);
  });

  test('posters are read across the rows of their grid', () => {
    const row = (names) =>
      `<div class=row>${each(names, (name) => `<a class=p href=/${name}><img alt=${name}></a>`)}</div>`;
    const names = [...TREES, 'Birch', 'Aspen'];
    expect(namesOf(first(`<h1>Trees</h1>${row(names.slice(0, 3))}${row(names.slice(3))}`))).toEqual(names);
  });

  test('a poster names a row that shows only a year', () => {
    expect(cellsOf(first(ul(...TREES.map((name, at) => `<img alt=${name}><p>${1990 + 3 * at}</p>`))))[1]).toEqual([
      'Rowan',
      '1993',
    ]);
  });

  test("a card's own gallery adds nothing to its line", () => {
    const gallery = `<div>${each(['Bark', 'Leaf', 'Seed'], (part) => `<img alt=${part}>`)}</div>`;
    expect(cellsOf(cards(() => gallery))).toEqual(TREES.map((name) => [name]));
  });
});

describe('controls and copies', () => {
  test.each([
    [
      'a long label that repeats the name',
      (name) => `<button>Keep ${name} among the trees that you want to plant</button>`,
    ],
    ['a link that repeats the name', (name) => `<a href=/more/${name}>All about ${name}</a>`],
    ['a menu to open', () => '<div aria-haspopup=true>Weitere Optionen</div>'],
    ['a box to tick', () => '<label><input type=checkbox><span>Compare</span></label>'],
    ['the label of an empty advert', () => '<div><p>Reklama</p><ins></ins></div>'],
    ['a closed details element', (name) => `<details><summary>More</summary>On ${name}</details>`],
  ])('%s is left out', (_, write) => {
    expect(cellsOf(cards((name) => `<p>In stock</p>${write(name)}`))).toEqual(TREES.map((name) => [name, 'In stock']));
  });

  test('a sentence that strings the fields together for screen readers is left out', () => {
    const list = cards(
      (name, at) => `<div class=all>${name}, bare root, costs $1${at}.50</div><p>bare root</p><b>$1${at}.50</b>`,
    );
    expect(cellsOf(list)[0]).toEqual(['Larch', 'bare root', '$10.50']);
  });

  test('prices in a list of their own are fields, and a link to other offers is not', () => {
    const prices = (name, at) =>
      `<ul><li class=was>$30</li><li class=now>$2${at}</li><li class=more><a href=/o/${name}>Other sellers from $1${at}</a></li></ul><p>Grown from seed</p>`;
    expect(cellsOf(cards(prices))[0]).toEqual(['Larch', '$30', '$20', 'Grown from seed']);
  });

  test('a card that is written twice is read once', () => {
    const card = (name, at) => `<div><h3>${name}</h3><p>Plot ${at}</p></div>`.repeat(2);
    expect(cellsOf(first(ul(...TREES.map(card))))[0]).toEqual(['Larch', 'Plot 0']);
  });
});

describe('fields that read as one', () => {
  test('a count keeps its noun, and tags stay together', () => {
    const tags = (at) =>
      each(['tall', 'hardy', 'native'].slice(at % 2), (tag) => `<a class=tag href=/${tag}>${tag}</a> `);
    const list = cards((_, at) => `<div><b>${7 * at + 5}</b><div>votes</div></div><div>${tags(at)}</div>`);
    expect(cellsOf(list)[0]).toEqual(['Larch', '5 votes', 'tall, hardy, native']);
  });

  test('"1 of 4" is a rank', () => {
    const list = first(ul(...TREES.map((name, at) => `<div>${at + 1}</div><div>of 4</div><h3>${name}</h3>`)));
    expect([ranksOf(list), cellsOf(list)]).toEqual([[1, 2, 3, 4], TREES.map((name) => [name])]);
  });
});

describe('line feeds and folded lists', () => {
  test.each([
    `<pre>${TREES.join('\n')}</pre>`,
    `<pre>\n${each(TREES, (name) => `<b>${name}</b>\n`)}</pre>`,
    `<p style="white-space:pre-line">${each(TREES, (name, at) => `${at + 1}. ${name}\n`)}</p>`,
    `<details><summary>Trees</summary>${ul(...TREES)}</details>`,
  ])('%s is a list', (html) => {
    expect(namesOf(first(`<h1>Trees</h1>${html}`))).toEqual(TREES);
  });

  test.each([
    `<p>${TREES.join('\n')}</p>`,
    `<pre><code>${TREES.join('\n')}</code></pre>`,
    `<pre><code>${TREES.join('<br>')}</code></pre>`,
    '<pre>total = 0\nfor tree in wood:\n  total += 1\nprint(total)</pre>',
    '<pre>git fetch\ngit rebase main\nnpm test\nnpm run build</pre>',
    '<pre>SELECT name\nFROM trees\nORDER BY age\nLIMIT ten</pre>',
    `<details><summary>Sort</summary><div style="position:absolute">${ul(...TREES)}</div></details>`,
  ])('%s is none', (html) => {
    expect(listsIn(`<h1>Trees</h1>${html}`)).toEqual([]);
  });
});

describe('title and paragraph', () => {
  const items = ul('200 g flour', '2 eggs', '1 tsp salt');

  test.each([
    '<div><span>Scale</span> <button>1x</button><button>2x</button></div>',
    '<div><b>Units</b><select><option>US</select></div>',
    '<div><span>1x</span> <span>2x</span></div>',
    '<div><a href=#>US Customary</a> - <a href=#>Metric</a></div>',
    '<div><input type=checkbox><p>Keep the screen awake</p></div>',
    '<p>250 g dried noodles</p>',
    '<p>For the dough:</p>',
    '<p><b>For the dough</b></p>',
    '<h3>Dough</h3>',
  ])('%s is neither', (between) => {
    expect(first(`<h2>Ingredients</h2>${between}${items}`)).toMatchObject({ title: 'Ingredients', paragraph: '' });
  });

  test("a side panel's small heading, far above, does not title the list", () => {
    const html = `<h1>Bread</h1><div><h4>Filed under</h4></div>${'<p>It keeps for a week.</p>'.repeat(3)}${items}`;
    expect(first(html).title).toBe('Bread');
  });

  test('a search form keeps its own heading', () => {
    expect(first(`<h1>Bread</h1><div><h2>Find a loaf</h2><form><input></form></div>${items}`).title).toBe('Bread');
  });

  test('a sentence beside a button is still the paragraph', () => {
    expect(first(`<h2>Dough</h2><div><p>Enough for two.</p><button>Print</button></div>${items}`).paragraph).toBe(
      'Enough for two.',
    );
  });
});

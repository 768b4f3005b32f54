import { describe, expect, test } from 'vitest';
import { cellsOf, each, listsIn, namesOf, PROSE, ranksOf } from './page.ts';

const first = (html) => listsIn(html)[0];
const items = (...texts) => each(texts, (text) => `<li>${text}</li>`);
const ul = (...texts) => `<ul>${items(...texts)}</ul>`;
const ol = (...texts) => `<ol>${items(...texts)}</ol>`;
const paragraphs = (...texts) => each(texts, (text) => `<p>${text}</p>`);
const sectioned = (list) => list.lines.map(({ elements, section }) => [section, elements.join(' ')]);

const DOUGH = ['500 g flour', '7 g yeast', '300 ml water'];
const TOPPING = ['2 onions', '80 g olives', '6 anchovies'];
const BOTH = [...DOUGH.map((line) => ['Dough', line]), ...TOPPING.map((line) => ['Topping', line])];

describe('a subheading is kept with its lines, and is not one of them', () => {
  test.each([
    ['bold items', ul('<b>Dough</b>', ...DOUGH, '<b>Topping</b>', ...TOPPING)],
    ['items with a colon', ul('Dough:', ...DOUGH, 'Topping:', ...TOPPING)],
    [
      'items of a class of their own',
      ul('<span class=group-title>Dough</span>', ...DOUGH, '<span class=group-title>Topping</span>', ...TOPPING),
    ],
    ['headings', `<h3>Dough</h3>${ul(...DOUGH)}<h3>Topping</h3>${ul(...TOPPING)}`],
    ['plain paragraphs', `<p>Dough</p>${ul(...DOUGH)}<p>Topping</p>${ul(...TOPPING)}`],
    ['items with inner lists', ul(`Dough:${ul(...DOUGH)}`, `Topping:${ul(...TOPPING)}`)],
    [
      'paragraphs among paragraphs',
      paragraphs('<strong>Dough:</strong>', ...DOUGH, '<strong>Topping:</strong>', ...TOPPING),
    ],
    [
      'lines among lines',
      `<p><b>Dough</b><br>${DOUGH.join('<br>')}</p><p><b>Topping</b><br>${TOPPING.join('<br>')}</p>`,
    ],
  ])('%s', (_, html) => {
    const list = first(`<h1>Onion tart</h1><h2>Ingredients</h2>${html}`);
    expect([list.title, list.paragraph, sectioned(list)]).toEqual(['Ingredients', '', BOTH]);
  });

  test('lines above the first subheading have no section', () => {
    const list = first(`<h2>Ingredients</h2>${ul(...DOUGH, 'For the topping:', ...TOPPING)}`);
    expect(list.lines.map(({ section }) => section)).toEqual([...Array(3), ...Array(3).fill('For the topping')]);
  });

  test("a table's banners", () => {
    const rows = (banner, names) =>
      `<tr><td colspan=2>${banner}</tr>${each(names, (name) => `<tr><td>${name}<td>4</tr>`)}`;
    const list = first(
      `<table><tr><th>Port<th>Berths</tr>${rows('West', ['Oban', 'Uig'])}${rows('North', ['Wick', 'Thurso'])}</table>`,
    );
    expect(list.lines.map(({ section }) => section)).toEqual(['West', 'West', 'North', 'North']);
  });

  test('one item in bold is still an item, and an advert is no section', () => {
    const list = first(`<h2>Teams</h2>${ul('Ayr', '<b>Oban</b>', 'Wick', 'Advertisement', 'Uig', 'Troon')}`);
    expect(sectioned(list)).toEqual(['Ayr', 'Oban', 'Wick', 'Uig', 'Troon'].map((name) => [undefined, name]));
  });
});

describe("a recipe's parts belong together", () => {
  const STEPS = `<h2>Method</h2>${ol('Knead the dough well.', 'Spread the onions on it.', 'Bake until brown.')}`;
  test.each([
    [
      'a lone paragraph',
      `<h3>Pasta</h3><p>12 lasagne sheets</p><h3>Rest</h3>${ul(...DOUGH, ...TOPPING)}`,
      '12 lasagne sheets',
    ],
    [
      'a part with no amounts',
      `<h3>Pasta</h3>${ul('Lasagne sheets')}<h3>Rest</h3>${ul(...DOUGH, ...TOPPING)}`,
      'Lasagne sheets',
    ],
    [
      'an item beside the groups',
      ul('12 lasagne sheets', `Dough:${ul(...DOUGH)}`, `Topping:${ul(...TOPPING)}`),
      '12 lasagne sheets',
    ],
    [
      'a first line of another build',
      paragraphs('12 <a href=/s><span>lasagne</span> <img src=/s.png> sheets</a>', ...DOUGH, ...TOPPING),
      '12 lasagne sheets',
    ],
    [
      'a paragraph before broken lines',
      `<p>12 lasagne sheets</p><p>${[...DOUGH, ...TOPPING].join('<br>')}</p>`,
      '12 lasagne sheets',
    ],
  ])('%s', (_, html, opening) => {
    const list = first(`<h1>Lasagne</h1><h2>Ingredients</h2>${html}${STEPS}`);
    expect([list.paragraph, list.lines.map(({ elements }) => elements.join(' '))]).toEqual([
      '',
      [opening, ...DOUGH, ...TOPPING],
    ]);
  });

  test('a yield above them and the tools below are not among them', () => {
    const html = `<h2>Ingredients</h2><p>4 servings</p>${ul(...DOUGH)}<h3>Equipment</h3>${ul('1 tray', '1 bowl', '1 knife')}${STEPS}`;
    expect(namesOf(first(html))).toEqual(DOUGH);
  });

  test('steps in stages are one list, though each stage counts from one', () => {
    const stage = (name) => `<h3>${name}</h3>${ol(`Weigh the ${name}.`, `Mix the ${name} well.`)}`;
    const list = first(`<h2>Method</h2>${stage('dough')}${stage('topping')}`);
    expect(list.lines.map(({ section, rank }) => `${section} ${rank}`)).toEqual([
      'dough 1',
      'dough 2',
      'topping 1',
      'topping 2',
    ]);
  });
});

describe('a ranking ends where its numbers start again', () => {
  const [BIRDS, TREES] = [
    ['Wren', 'Robin', 'Siskin', 'Dipper'],
    ['Larch', 'Rowan', 'Alder'],
  ];
  test.each([
    ['drawn', (names) => ol(...names)],
    ['counted down', (names) => `<ol reversed>${items(...names)}</ol>`],
    ['written', (names) => ul(...names.map((name, at) => `${at + 1}. ${name}`))],
    ['on broken lines', (names) => `<p>${names.map((name, at) => `${at + 1}. ${name}`).join('<br>')}</p>`],
    [
      'in tables',
      (names) => `<table><tr><th>#<th>Name${each(names, (name, at) => `<tr><td>${at + 1}<td>${name}`)}</table>`,
    ],
    ['with blurbs', (names) => ol(...names.map((name) => `<b>${name}</b>: ${PROSE}`))],
  ])('%s', (_, write) => {
    const lists = listsIn(
      `<h1>Our year</h1><h2>Outdoors</h2><h3>Birds</h3>${write(BIRDS)}<h3>Trees</h3>${write(TREES)}`,
    );
    expect(lists.map((list) => [list.title, namesOf(list)]).sort()).toEqual([
      ['Birds', BIRDS],
      ['Trees', TREES],
    ]);
  });

  test('and goes on where they do', () => {
    const rest = `<ul>${each(TREES, (name, at) => `<li>${at + 5}. ${name}`)}</ul>`;
    expect(ranksOf(first(`<ul>${each(BIRDS, (name, at) => `<li>${at + 1}. ${name}`)}</ul>${rest}`))).toEqual([
      1, 2, 3, 4, 5, 6, 7,
    ]);
  });
});

describe('a round-up', () => {
  const NAMES = ['Aster Two', 'The Natural History Tent', 'Corvo Dome', 'Delft Tunnel', 'Ember Solo'];
  const FAQ = ['Are tents waterproof?', 'Choosing a size', 'How long do they last?'];
  const section = (tag, name) => `<${tag}>${name}</${tag}><p>${PROSE}</p>`;
  test.each([
    ['after its items', each([...NAMES, 'FAQ', ...FAQ], (name) => section('h2', name))],
    [
      'under a heading of their own',
      `<h2>Our picks</h2>${each(NAMES, (name) => section('h3', name))}<h2>Tent FAQs</h2>${each(FAQ, (name) => section('h3', name))}`,
    ],
    [
      'in boxes like those of its items',
      each([...NAMES, 'Frequently asked questions', ...FAQ], (name) => `<div class=block>${section('h2', name)}</div>`),
    ],
  ])('leaves out the questions %s', (_, html) => {
    expect(namesOf(first(`<h1>The best tents</h1>${html}`))).toEqual(NAMES);
  });

  test.each([
    ['paragraphs', (name, at) => `<p>${at + 1}. ${name}</p><p>Light and quick to pitch</p>`],
    ['bold paragraphs', (name, at) => `<p><b>${at + 1}. ${name}</b></p><p>Light and quick to pitch</p>`],
    ['boxes', (name, at) => `<div>${at + 1}) ${name}</div><div>Light and quick to pitch</div>`],
    ['broken lines', (name, at) => `${at + 1}. ${name}<br>Light and quick to pitch<br>`],
  ])('gives one line for a number and its description in %s', (_, write) => {
    const list = first(`<h1>Tents</h1><div>${each(NAMES, write)}</div>`);
    expect([cellsOf(list), ranksOf(list)]).toEqual([
      NAMES.map((name) => [name, 'Light and quick to pitch']),
      [1, 2, 3, 4, 5],
    ]);
  });
});

describe('parts of a page that are streamed in hidden boxes', () => {
  const cards = `<ul>${each([...Array(9).keys()], (n) => `<li><a href=/${n}>Brass compass, model ${n}</a></li>`)}</ul>`;
  const parked = `<div id=part-3 style="display:none"><h2>Compasses</h2>${cards}</div>`;

  test('are read when no script came to show them', () => {
    expect(first(`<h1>Shop</h1><div aria-busy=true></div>${parked}`).lines).toHaveLength(9);
  });

  test('stay hidden on a page that shows its own content', () => {
    expect(listsIn(`<h1>Shop</h1>${paragraphs(PROSE, PROSE)}${parked}`)).toEqual([]);
  });
});

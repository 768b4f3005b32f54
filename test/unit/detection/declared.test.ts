import { describe, expect, test } from 'vitest';
import { detectLists } from '../../../src/detection/detect.ts';
import { each, listsIn, namesOf, PROSE, parse } from './page.ts';

const script = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
const ul = (texts, attributes = '') => `<ul>${each(texts, (text) => `<li ${attributes}>${text}</li>`)}</ul>`;
const many = (count, write) => Array.from({ length: count }, (_, n) => write(n));
const itemList = (names, name) => ({
  '@type': 'ItemList',
  name,
  itemListElement: names.map((entry, at) => ({ '@type': 'ListItem', position: at + 1, item: { name: entry } })),
});

const TENTS = ['Aster Two', 'Borel Ridge', 'Corvo Dome', 'Delft Tunnel'];
const KIT = `<h2>Packing</h2>${ul(many(12, (n) => `A spare peg for corner number ${n}`))}`;
const PAGE = `<h1>Summer camp</h1>${KIT}<p>${PROSE} ${PROSE}</p><h2>Shelter</h2>${ul(TENTS)}`;

describe('a declared list that agrees with the page', () => {
  test('is chosen over a longer one', () => {
    expect(listsIn(PAGE)[0].title).toBe('Packing');
    expect(namesOf(listsIn(script(itemList(TENTS)) + PAGE)[0])).toEqual(TENTS);
  });

  test.each([
    ['inside a graph', script({ '@graph': [{ '@type': 'WebPage', mainEntity: itemList(TENTS) }] }) + PAGE],
    ['as products', script(TENTS.map((name) => ({ '@type': ['Product'], name }))) + PAGE],
    [
      'in microdata',
      PAGE.replace(
        ul(TENTS),
        ul(
          TENTS.map((name) => `<span itemprop=name>${name}</span>`),
          'itemscope itemtype="https://schema.org/Product"',
        ),
      ),
    ],
  ])('may be written %s', (_, html) => {
    expect(namesOf(listsIn(html)[0])).toEqual(TENTS);
  });

  test('gives its name only if the page shows that too', () => {
    const titleWith = (name) => listsIn(script(itemList(TENTS, name)) + PAGE)[0].title;
    expect([titleWith('Summer camp'), titleWith('carousel_main')]).toEqual(['Summer camp', 'Shelter']);
  });

  test("makes an article's sections a sure list, and bounds it", () => {
    const article = `<h1>A summer outdoors</h1>${each(['Where we went', ...TENTS, 'Next year'], (name) => `<h2>${name}</h2><p>${PROSE}</p><p>${PROSE}</p>`)}`;
    expect(listsIn(article)).toEqual([]);
    const [found] = detectLists(parse(script(itemList(TENTS)) + article));
    expect([namesOf(found.list), found.doubtful]).toEqual([TENTS, undefined]);
  });

  test('does not cut a shelf down to the few products that it declares', () => {
    const shelf = [...TENTS, ...many(8, (n) => `Ember Solo ${n}`)];
    expect(namesOf(listsIn(script(itemList(TENTS)) + ul(shelf))[0])).toEqual(shelf);
  });

  test("joins a recipe's distant parts, drops what follows them, and names it by the dish", () => {
    const [base, top] = [
      ['½ kg flour', '7 g yeast', '300 ml water'],
      ['2 onions', 'black olives'],
    ];
    const recipe = {
      '@type': 'Recipe',
      name: 'Onion tart',
      recipeIngredient: ['0.5 kg flour', ...base.slice(1), ...top],
    };
    const html = `<h1>Onion tart</h1><h2>You need</h2>${ul(base)}<p>${PROSE} ${PROSE}</p>${ul([...top, 'Shop this recipe'])}`;
    const [list] = listsIn(script(recipe) + html);
    expect([list.title, namesOf(list)]).toEqual(['Onion tart · You need', [...base, ...top]]);
  });

  test("puts a product's own properties first", () => {
    const product = {
      '@type': 'Product',
      name: 'Summer camp',
      additionalProperty: ['Weight', 'Poles', 'Doors'].map((name) => ({ name })),
    };
    const [list] = listsIn(
      `${script(product)}<h1>Summer camp</h1>${KIT}<h2>Details</h2>${ul(['Weight 2 kg', 'Poles alloy', 'Doors two'])}`,
    );
    expect(list.title).toBe('Summer camp · Details');
  });
});

test.each([
  ['disagrees with the page', script(itemList(['Aster Two', 'Lamp', 'Stove', 'Kettle'], 'Summer camp'))],
  ['is a trail of breadcrumbs', script({ ...itemList(TENTS), '@type': 'BreadcrumbList' })],
  ['is broken', '<script type="application/ld+json">{"@type": "ItemList", </script>'],
  [
    'has values of the wrong kind',
    script([null, 4, { '@type': 'Recipe', name: {}, recipeIngredient: 7, recipeInstructions: [[null]] }]),
  ],
])('a declaration that %s changes nothing', (_, declaration) => {
  expect(listsIn(declaration + PAGE)).toEqual(listsIn(PAGE));
});

import { describe, expect, test } from 'vitest';
import { readItems } from '../../../src/items/index.ts';
import { listOf } from '../similarity/lists.ts';

type Case = [line: string, name: string, value?: number, unit?: string, max?: number];

const RECIPES: Record<string, Case[]> = {
  'American English': [
    ['1 (14-ounce) can diced tomatoes, with their juices', 'tomatoes', 1, 'can'],
    ['2 15-ounce cans black beans', 'black beans', 2, 'cans'],
    ['One 28-oz. can whole tomatoes', 'whole tomatoes', 1, 'can'],
    ['1 package (8 oz) cream cheese, softened', 'cream cheese', 1, 'package'],
    ['1 1/2 pounds boneless, skinless chicken thighs', 'boneless, skinless chicken thighs', 1.5, 'lb'],
    ['1-1/2 cups all-purpose flour plus more for dusting', 'all-purpose flour', 1.5, 'cup'],
    ['2 and 1/4 tsp. instant yeast', 'instant yeast', 2.25, 'tsp'],
    ['1 cup plus 2 tablespoons sugar', 'sugar', 1.125, 'cup'],
    ['½ cup (1 stick) unsalted butter', 'unsalted butter', 0.5, 'cup'],
    ['8 tablespoons/113 grams cold butter', 'cold butter', 8, 'tbsp'],
    ['1 cup firmly packed light brown sugar', 'light brown sugar', 1, 'cup'],
    ['1/4 cup coarsely chopped flat-leaf parsley', 'flat-leaf parsley', 0.25, 'cup'],
    ['Freshly ground black pepper to taste', 'black pepper'],
    ['1 tsp ground cloves', 'ground cloves', 1, 'tsp'],
    ['4 whole cloves', 'whole cloves', 4],
    ['3 cloves, crushed', 'cloves', 3],
    ['2 large garlic cloves minced', 'garlic', 2, 'cloves'],
    ['2 ribs celery', 'celery', 2, 'ribs'],
    ['4 beef ribs', 'beef ribs', 4],
    ['2 to 3 T olive oil', 'olive oil', 2, 'tbsp', 3],
    ['1/2-1 cup ice', 'ice', 0.5, 'cup', 1],
    ['1 - 2 limes', 'limes', 1, undefined, 2],
    ['.5 oz gin', 'gin', 0.5, 'oz'],
    ['4 fl oz cream', 'cream', 4, 'fl oz'],
    ['1 cup half-and-half', 'half-and-half', 1, 'cup'],
    ['1 cup 2% milk', '2% milk', 1, 'cup'],
    ['1 tsp five-spice powder', 'five-spice powder', 1, 'tsp'],
    ['2 cups medium-grain rice', 'medium-grain rice', 2, 'cup'],
    ['2 extra-large eggs at room temperature', 'eggs', 2],
    ['2 tbsp extra-virgin olive oil', 'extra-virgin olive oil', 2, 'tbsp'],
    ['12 (6-inch) flour tortillas', 'flour tortillas', 12],
    ['2 9-inch pie crusts', 'pie crusts', 2],
    ['Finely grated zest of 1 lemon', 'lemon', 1],
    ['Juice of half a lime', 'lime', 0.5],
    ['Pinch of cayenne', 'cayenne', 1, 'Pinch'],
    ['A few sprigs thyme', 'thyme'],
    ['About 3 tablespoons sour cream', 'sour cream', 3, 'tbsp'],
    ['Vegetable oil for frying (about 2 cups)', 'Vegetable oil', 2, 'cup'],
    ['For serving: lime wedges', 'lime wedges'],
    ['1 tbsp cornstarch dissolved in 2 tbsp water', 'cornstarch', 1, 'tbsp'],
    ['1 tsp cream of tartar', 'cream of tartar', 1, 'tsp'],
    ['1 cup fresh or frozen peas', 'fresh or frozen peas', 1, 'cup'],
    ['1 cup peeled, seeded and diced cucumber', 'cucumber', 1, 'cup'],
    ['Lemon, cut in 4', 'Lemon'],
  ],
  'British English': [
    ['500g/1lb 2oz potatoes', 'potatoes', 500, 'g'],
    ['1lb 8oz apples', 'apples', 1.5, 'lb'],
    ['2 x 400g tins chickpeas', 'chickpeas', 800, 'g'],
    ['1 400g tin plum tomatoes', 'plum tomatoes', 1, 'tin'],
    ['100–200ml/3½–7fl oz olive oil', 'olive oil', 100, 'ml', 200],
    ['500 g 00 flour', '00 flour', 500, 'g'],
    ['thumb-sized piece of ginger', 'ginger', 1, 'piece'],
    ['2 heaped tbsp cocoa', 'cocoa', 2, 'tbsp'],
  ],
  Portuguese: [
    ['2 xícaras (chá) de açúcar', 'açúcar', 2, 'cup'],
    ['1 colher (sopa) de fermento em pó', 'fermento em pó', 1, 'tbsp'],
    ['1 e 1/2 xícara de café', 'café', 1.5, 'cup'],
    ['meia colher de chá de sal', 'sal', 0.5, 'tsp'],
    ['1,250 kg de carne', 'carne', 1.25, 'kg'],
    ['1 cebola grande picada', 'cebola', 1],
    ['2 a 3 dentes de alho', 'alho', 2, 'dentes', 3],
    ['pimenta a gosto', 'pimenta'],
  ],
  Spanish: [
    ['2 cucharadas de aceite de oliva', 'aceite de oliva', 2, 'tbsp'],
    ['media taza de leche', 'leche', 0.5, 'cup'],
    ['sal al gusto', 'sal'],
  ],
  French: [
    ['2 c. à soupe de moutarde', 'moutarde', 2, 'tbsp'],
    ["1 cuillère à café d'huile", 'huile', 1, 'tsp'],
    ['20 cl de crème', 'crème', 20, 'cl'],
    ['1 000 g de pommes de terre', 'pommes de terre', 1000, 'g'],
  ],
  German: [
    ['2 EL Öl', 'Öl', 2, 'tbsp'],
    ['0,5 TL Salz', 'Salz', 0.5, 'tsp'],
    ['1.000 g Mehl', 'Mehl', 1000, 'g'],
    ['2 große Zwiebeln', 'Zwiebeln', 2],
  ],
  Italian: [
    ['Farina 00 250 g', 'Farina 00', 250, 'g'],
    ['Zucchero 2 cucchiai', 'Zucchero', 2, 'tbsp'],
    ['Uova 3', 'Uova', 3],
    ['Sale q.b.', 'Sale'],
  ],
  Russian: [
    ['Мука – 2 стакана', 'Мука', 2, 'cup'],
    ['Сахар – 3 ст. л.', 'Сахар', 3, 'tbsp'],
    ['Соль по вкусу', 'Соль'],
  ],
  'Japanese and Chinese': [
    ['砂糖 大さじ2', '砂糖', 2, 'tbsp'],
    ['面粉 200克', '面粉', 200, 'g'],
    ['卵 2個', '卵', 2, '個'],
  ],
  'an unknown language, with measures of two words': [
    ['1 su bardağı süt', 'süt', 1, 'su bardağı'],
    ['3 yumurta', 'yumurta', 3],
    ['2 yemek kaşığı un', 'un', 2, 'yemek kaşığı'],
    ['1 su bardağı yoğurt', 'yoğurt', 1, 'su bardağı'],
  ],
  'an unknown language, with measures of one': [
    ['2 bögre liszt', 'liszt', 2, 'bögre'],
    ['1 bögre cukor', 'cukor', 1, 'bögre'],
    ['2 tojás', 'tojás', 2],
    ['200 g vaj', 'vaj', 200, 'g'],
  ],
  'counts alone, where a repeated word is no measure': [
    ['1 red onion', 'red onion', 1],
    ['1 red pepper', 'red pepper', 1],
    ['2 chicken breasts', 'chicken breasts', 2],
    ['4 chicken thighs', 'chicken thighs', 4],
  ],
};

describe.each(Object.entries(RECIPES))('a recipe in %s', (_, cases) => {
  const items = readItems(listOf(cases.map(([line]) => line)));
  test.each(cases.map((own, at) => [own[0], own, at] as const))('%s', (_, [, name, value, unit, max], at) => {
    expect(items[at]).toEqual({ name, amount: value === undefined ? undefined : { value, unit, max } });
  });
});

test.each([
  [
    [
      ['200 g', 'flour'],
      ['2', 'eggs'],
    ],
  ],
  [
    [
      ['200', 'g', 'flour'],
      ['2', '', 'eggs'],
    ],
  ],
  [
    [
      ['flour', '200 g'],
      ['eggs', '2'],
    ],
  ],
])('an amount may have columns of its own: %j', (rows) => {
  expect(readItems(listOf(rows))).toEqual([
    { name: 'flour', amount: { value: 200, unit: 'g' } },
    { name: 'eggs', amount: { value: 2 } },
  ]);
});

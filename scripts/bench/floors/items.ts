import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { type Amount, type Item, readItems } from '../../../src/items/index.ts';
import { best, mean, share } from '../../../src/text/tally.ts';
import { type CorpusPage, readCorpus, visitPages } from '../pages/corpus.ts';

type ItemFigures = Record<'ingredient names' | 'amounts' | 'names on pages' | 'prices', number>;

/** `amount` is null where the line gives none, and missing where it gives several. */
interface Ingredient {
  text: string;
  name: string;
  amount?: { value: number; unit: string } | null;
}

/** A page with the items that its publisher declared. */
interface Shelf extends CorpusPage {
  items: { name: string; price?: number }[];
}

const LINES_A_RECIPE = 12;
const SAME_INGREDIENT = 0.8;
const SAME_PRODUCT = 0.7;
const FEWEST_OPENING_WORDS = 3;
const FEWEST_PRICES = 5;
// How the labels write each standard unit.
const UNITS = Object.entries({
  g: /^g(?:ram)?s?$/i,
  kg: /^(?:kg|kilo)/i,
  oz: /^(?:oz|ounce)/i,
  lb: /^(?:lb|pound)/i,
  ml: /^(?:ml|millil)/i,
  l: /^(?:l|lit(?:re|er)s?)$/i,
  tsp: /^(?:tsp|teaspoon)/i,
  tbsp: /^(?:tbsp|tablespoon)/i,
  cup: /^cup/i,
});

function wordsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...new Set(words.map((word) => word.replace(/(?<=o)es$|s$/, '')))];
}

function dice(a: string[], b: string[]): number {
  return (2 * a.filter((word) => b.includes(word)).length) / (a.length + b.length);
}

function isRightAmount(found: Amount | undefined, expected: Ingredient['amount']): boolean {
  if (!found || !expected) return !found && !expected;
  const standard = UNITS.find(([unit]) => unit === found.unit);
  return (
    standard === UNITS.find(([, pattern]) => pattern.test(expected.unit)) &&
    Math.abs(found.value - expected.value) < 0.01
  );
}

function ingredientFigures(folder: string): Pick<ItemFigures, 'ingredient names' | 'amounts'> {
  const labelled: Ingredient[] = JSON.parse(gunzipSync(readFileSync(join(folder, 'ingredients.json.gz'))).toString());
  const items: Item[] = [];
  for (let start = 0; start < labelled.length; start += LINES_A_RECIPE) {
    const lines = labelled.slice(start, start + LINES_A_RECIPE).map(({ text }) => ({ elements: [text] }));
    items.push(...readItems({ link: '', pageTitle: '', paragraph: '', title: '', lines }));
  }
  const read = labelled.map((label, at) => ({ ...label, item: items[at] as Item }));
  return {
    'ingredient names': share(read, ({ item, name }) => dice(wordsOf(item.name), wordsOf(name)) >= SAME_INGREDIENT),
    amounts: share(
      read.filter(({ amount }) => amount !== undefined),
      ({ item, amount }) => isRightAmount(item.amount, amount),
    ),
  };
}

/** Nearly the publisher's words and no more, or their opening. */
function isRightName(found: string, declared: string): boolean {
  const [words, all] = [wordsOf(found), wordsOf(declared)];
  const isOpening = words.length >= FEWEST_OPENING_WORDS && words.every((word, at) => word === all[at]);
  return isOpening || dice(words, all) >= SAME_PRODUCT;
}

function judgeShelf(declared: Shelf['items'], items: Item[]): { names: number; prices: number } {
  const named = declared.map(({ name, price }) => ({
    price,
    found: items.filter((item) => isRightName(item.name, name)),
  }));
  return {
    names: share(named, ({ found }) => found.length),
    prices: share(
      named.filter(({ price }) => price),
      ({ found, price }) => found.some((item) => item.price?.value === price),
    ),
  };
}

/** From the labelled ingredients in the folder's `records`, and from its `shelves`. A page's best list of three counts. */
export async function itemFigures(folder: string): Promise<ItemFigures> {
  const pages = await visitPages(readCorpus<Shelf>(join(folder, 'shelves')), async (tab, { items }) => {
    const lists = await tab.evaluate(() => probe.firstWholeLists());
    const scores = lists.map((list) => judgeShelf(items, readItems(list)));
    const hasPrices = items.filter(({ price }) => price).length >= FEWEST_PRICES;
    return { hasPrices, names: 0, prices: 0, ...best(scores, ({ names }) => names) };
  });
  return {
    ...ingredientFigures(join(folder, 'records')),
    'names on pages': mean(pages, ({ names }) => names),
    prices: mean(
      pages.filter(({ hasPrices }) => hasPrices),
      ({ prices }) => prices,
    ),
  };
}

// What a page says of its own lists for search engines, in the terms of schema.org.
import { microdataOf } from './microdata.ts';

export interface DeclaredList {
  /** A recipe declares all of its lines; a list of items often only the first few. */
  kind: 'recipe' | 'items' | 'product';
  /** Of the recipe, the list or the product. May be empty. */
  name: string;
  entries: string[];
}

type Thing = Record<string, unknown>;

// Declarations are read at every rest of the pointer, and no more than these are needed to know a list.
const LONGEST_SCRIPT = 500_000;
const MOST_THINGS = 5000;
const MOST_ENTRIES = 500;
const MOST_LISTS = 10;
const DEEPEST_ENTRY = 4;

const isThing = (value: unknown): value is Thing => typeof value === 'object' && value !== null;
const isA = (thing: Thing, type: RegExp): boolean =>
  [thing['@type']].flat().some((name) => typeof name === 'string' && type.test(name));

function textOf(value: unknown): string {
  const [first] = [value].flat();
  // Publishers leave markup and entities in these texts. Only their words are compared.
  return typeof first === 'string'
    ? first
        .replace(/<[^>]*>|&#?\w+;/g, ' ')
        .replace(/\s+/g, ' ')
        .trim()
    : '';
}

/** The text of each entry, through sections of steps and wrapped items. */
function entriesOf(value: unknown, depth = 0): string[] {
  if (depth > DEEPEST_ENTRY) return [];
  return [value]
    .flat()
    .slice(0, MOST_ENTRIES)
    .flatMap((entry) => {
      if (!isThing(entry)) return textOf(entry) || [];
      if (entry.itemListElement) return entriesOf(entry.itemListElement, depth + 1);
      return textOf(entry.text) || textOf(entry.name) || (isThing(entry.item) ? entriesOf(entry.item, depth + 1) : []);
    });
}

function jsonLdOf(page: Document): unknown[] {
  return [...page.scripts]
    .filter(({ type }) => type === 'application/ld+json')
    .flatMap(({ textContent }) => {
      try {
        // A raw line feed inside a string is the commonest fault, and is harmless.
        return textContent.length > LONGEST_SCRIPT ? [] : [JSON.parse(textContent.replace(/\s+/g, ' '))];
      } catch {
        // A broken declaration says nothing, and the page is read as it shows.
        return [];
      }
    });
}

export function readDeclared(page: Document): DeclaredList[] {
  const lists: DeclaredList[] = [];
  const products: Thing[] = [];
  const things = [...jsonLdOf(page), ...microdataOf(page)].filter(isThing);
  for (const thing of things) {
    const name = textOf(thing.name);
    if (isA(thing, /\b(?:Recipe|HowTo)$/)) {
      const parts = [
        thing.recipeIngredient ?? thing.ingredients ?? thing.supply,
        thing.recipeInstructions ?? thing.step,
      ];
      for (const part of parts) lists.push({ kind: 'recipe', name, entries: entriesOf(part) });
    } else if (isA(thing, /\b(?:ItemList|OfferCatalog)$/)) {
      lists.push({ kind: 'items', name, entries: entriesOf(thing.itemListElement) });
    } else if (isA(thing, /\bProduct$/)) {
      products.push(thing);
    } else if (things.length < MOST_THINGS) {
      things.push(...Object.values(thing).filter(isThing).slice(0, MOST_ENTRIES));
    }
  }
  const [product] = products;
  if (product && products.length === 1)
    lists.push({ kind: 'product', name: textOf(product.name), entries: entriesOf(product.additionalProperty) });
  else lists.push({ kind: 'items', name: '', entries: entriesOf(products) });
  return lists.filter(({ entries }) => entries.length > 1).slice(0, MOST_LISTS);
}

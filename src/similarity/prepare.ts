import type { Habits } from '../items/habits.ts';
import { readLines } from '../items/read-lines.ts';
import type { Correction, DetailedList, Line } from '../list/model.ts';
import { hashLongText } from '../text/hash.ts';
import { type Context, readContext } from './context.ts';
import { NamedLines } from './corrections/named-lines.ts';
import { type Clues, listClues } from './lines/candidates.ts';
import { groupItems } from './lines/group-items.ts';
import { type LineProfile, profileOf } from './lines/profile.ts';
import { identifyWorldItems } from './lines/world-items.ts';
import { type CompareOptions, resolveOptions } from './options.ts';
import { readSynonyms, type Synonyms } from './synonyms.ts';

/** What the index needs of a list. */
export interface ReadList {
  /** In order of `wording`, so that no result depends on the order of the lines. */
  items: LineProfile[];
  habits: Habits;
  context: Context;
  /** Decides which of two lists goes first, so that no result depends on the order of the lists. */
  fingerprint: number;
}

/** A list read once, so that it can be paired with many others. Its fields are this folder's own business. */
export interface PreparedList extends ReadList {
  lines: readonly Line[];
  /** Left out of a list that is compared only once, which needs them just for the lines that are left over. */
  clues: Clues | undefined;
  /** The item with each DOI, ISBN or link that only one has. */
  byIdentifier: Map<string, number>;
  repeatedCodes: Set<string>;
  named: NamedLines;
  corrections: readonly Correction[];
}

export const NO_SYNONYMS: Synonyms = new Map();

export function readList(list: DetailedList, synonyms: Synonyms): ReadList {
  const { lines, habits } = readLines(list);
  identifyWorldItems(lines);
  const context = readContext(list, synonyms);
  // A recipe's title names a dish, and not what its ingredients are.
  const kinds = new Set(habits.givesAmounts ? [] : [...context.title, ...context.pageTitle].map(({ id }) => id));
  const items = lines.map((line) => profileOf(line, habits, kinds, synonyms)).sort((x, y) => x.wording - y.wording);
  const texts = [list.link, list.pageTitle, list.title, list.paragraph, list.columns, ...lines.map(({ key }) => key)];
  const fingerprint = hashLongText(texts.join('\t') + (list.hints ? JSON.stringify(list.hints) : ''));
  return { items, habits, context, fingerprint };
}

/** For a list that will be compared once. */
export function prepareOnce(list: DetailedList, synonyms: Synonyms, read = readList(list, synonyms)): PreparedList {
  const { items, habits, context, fingerprint } = read;
  const byIdentifier = new Map<string, number>();
  for (const [identifier, [line = 0, other]] of groupItems(items, (item) => item.identifiers)) {
    if (other === undefined) byIdentifier.set(identifier, line);
  }
  const repeatedCodes = new Set<string>();
  for (const [code, lines] of groupItems(items, (item) => item.codes)) if (lines.length > 1) repeatedCodes.add(code);
  const { lines, corrections = [] } = list;
  const named = new NamedLines(list);
  return {
    items,
    habits,
    context,
    fingerprint,
    lines,
    clues: undefined,
    byIdentifier,
    repeatedCodes,
    named,
    corrections,
  };
}

export function prepareWith(list: DetailedList, synonyms: Synonyms, read?: ReadList): PreparedList {
  const prepared = prepareOnce(list, synonyms, read);
  prepared.clues = listClues(prepared.items);
  return prepared;
}

/** Only some of a prepared list's lines, read as they were among all of them. They keep their places. */
export function narrowed(prepared: PreparedList, keeps: (place: number) => boolean): PreparedList {
  const items = prepared.items.filter(({ place }) => keeps(place));
  return { ...prepareOnce(prepared.named.list, NO_SYNONYMS, { ...prepared, items }), named: prepared.named };
}

/** Reads a list for `pairLines` and `comparePrepared`. Of the options, only `synonyms` matters here. */
export function prepareList(list: DetailedList, options?: CompareOptions): PreparedList {
  return prepareWith(list, readSynonyms(resolveOptions(options).synonyms));
}

import * as known from './known.ts';
import type { Language, PageWording } from './language.ts';
import { PAGERS_ONLY } from './pagers-only.ts';

export type { Language } from './language.ts';

export const LANGUAGES: readonly Language[] = Object.values(known);

type Field = (language: Language) => string | undefined;

/** The words of a list that is written out with white space between them. */
export const splitList = (words = ''): string[] => words.match(/\S+/g) ?? [];

/** One field's words in every language. */
export const wordsOfAll = (field: Field): string[] => splitList(LANGUAGES.map(field).join(' '));

/** One field's pairs of words in every language. */
export function pairsOfAll(field: Field): [string, string][] {
  return LANGUAGES.flatMap((language) => field(language)?.split(',') ?? []).map(
    (pair) => splitList(pair) as [string, string],
  );
}

/** One kind of wording in every language, as a group for a regular expression. */
export function pageWording(kind: keyof PageWording): string {
  const patterns = [...LANGUAGES, ...PAGERS_ONLY].flatMap(({ page }) => page?.[kind] ?? []);
  return `(?:${[...new Set(patterns.map(({ source }) => source))].join('|')})`;
}

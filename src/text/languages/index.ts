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

/** One kind of wording in one language, as sources of regular expressions. */
export function wordingOf({ page }: Language, kind: keyof PageWording): string[] {
  return [page?.[kind] ?? []].flat().map(({ source }) => source);
}

/** One kind of wording in every language, as a group for a regular expression. */
export function pageWording(kind: keyof PageWording): string {
  const sources = [...LANGUAGES, ...PAGERS_ONLY].flatMap((language) => wordingOf(language, kind));
  return `(?:${[...new Set(sources)].join('|')})`;
}

import { LANGUAGES, PAGE_LANGUAGES } from './known.ts';
import type { Language } from './language.ts';
import type { PageLanguage, PageWording } from './page-language.ts';
import { PAGERS_ONLY } from './pagers-only.ts';

export { LANGUAGES, type Language, PAGE_LANGUAGES, type PageLanguage };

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
export function wordingOf({ page }: PageLanguage, kind: keyof PageWording): string[] {
  return [page?.[kind] ?? []].flat().map(({ source }) => source);
}

/** One kind of wording in every language, as a group for a regular expression. */
export function pageWording(kind: keyof PageWording): string {
  const sources = [...PAGE_LANGUAGES, ...PAGERS_ONLY].flatMap((language) => wordingOf(language, kind));
  return `(?:${[...new Set(sources)].join('|')})`;
}

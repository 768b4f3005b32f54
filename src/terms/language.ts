import { PROSE } from './prose.ts';
import { wordSet } from './word-set.ts';

const SAMPLE_LENGTH = 5000;
// The script that needs least is tried first: Japanese mixes its kana with the characters of Chinese.
const SCRIPTS = [...PROSE]
  .flatMap(([language, { script }]) => (script ? [{ language, ...script }] : []))
  .map(({ language, names, share, sharers }) => ({
    language,
    share,
    letters: new RegExp(names.map((name) => `\\p{sc=${name}}`).join('|'), 'gu'),
    sharers: wordSet(sharers),
  }))
  .sort((a, b) => a.share - b.share);
const SIGNS = [...PROSE].flatMap(([language, { commonWords, telltale }]) =>
  commonWords ? [{ language, common: wordSet(commonWords), telltale }] : [],
);
// Pages often declare the language of their template, so a hint gives way, but only to clear evidence.
const VOTES_OF_HINT = 3;
// Running text is about a third commonest words; far fewer are loans and titles in a language that we do not know.
const LEAST_SHARE_AGAINST_HINT = 0.12;

/** "pt" for "pt-BR"; undefined for anything that is not a language tag. */
export function baseLanguage(tag: string | undefined): string | undefined {
  return /^\s*([a-z]{2,3})(?:[-_]|\s*$)/i.exec(tag ?? '')?.[1]?.toLowerCase();
}

function scriptOf(sample: string): (typeof SCRIPTS)[number] | undefined {
  const count = (letters: RegExp): number => sample.match(letters)?.length ?? 0;
  const all = count(/\p{L}/gu);
  return SCRIPTS.find(({ letters, share }) => count(letters) > share * all);
}

/** A two- or three-letter code. `hint` is the language that the text declares. With no evidence, English. */
export function detectLanguage(text: string, hint?: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH).toLowerCase();
  const declared = baseLanguage(hint);
  const script = scriptOf(sample);
  if (script) return declared && script.sharers.has(declared) ? declared : script.language;

  const words = sample.match(/\p{L}+/gu) ?? [];
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  let best = { language: 'en', votes: 0, found: 0 };
  for (const { language, common, telltale } of SIGNS) {
    const signs = [...counts].filter(([word]) => common.has(word) || telltale?.test(word));
    // Repeats count for less, so that a column of "IL" does not make a table Italian.
    const votes = signs.reduce(
      (sum, [, count]) => sum + 1 + Math.log(count),
      language === declared ? VOTES_OF_HINT : 0,
    );
    if (votes > best.votes) best = { language, votes, found: signs.reduce((sum, [, count]) => sum + count, 0) };
  }
  const isClear = best.votes > 2 * VOTES_OF_HINT && best.found >= LEAST_SHARE_AGAINST_HINT * words.length;
  return declared && !isClear ? declared : best.language;
}

import { wordsOfAll } from '../text/languages/index.ts';
import type { Phrase, Token } from '../text/phrases.ts';
import { isCapitalised } from '../text/word.ts';
import type { Cell, Row } from './cells.ts';
import { isProse } from './name-column.ts';

const inAllLanguages = (field: 'credits' | 'guests'): Set<string> =>
  new Set(wordsOfAll(({ items }) => items?.[field]?.replaceAll(',', '')));
const CREDIT_WORDS = inAllLanguages('credits');
const GUEST_WORDS = inAllLanguages('guests');
// This many words, mostly in lower case, before "by" are a sentence and not a title.
const MIN_SENTENCE_WORDS = 6;

/** The place of the last of these words that stands between a title and a proper name, or -1. */
function creditPlace({ opener, tokens }: Phrase, words: ReadonlySet<string>): number {
  for (let place = tokens.length - 2; place > 0; place--) {
    const { word, joined } = tokens[place] as Token;
    if (word.casing !== 'lower' || joined || !words.has(word.text)) continue;
    const isName = isCapitalised((tokens[place + 1] as Token).word);
    const isFeet = word.text === 'ft' && tokens.some((token) => token.word.kind === 'digits');
    if (isName && !isFeet && !isProse([{ opener, tokens: tokens.slice(0, place) }], MIN_SENTENCE_WORDS)) return place;
  }
  return -1;
}

function splitCell(cell: Cell, words: ReadonlySet<string>): Cell {
  const at = cell.phrases.findIndex((phrase) => creditPlace(phrase, words) > 0);
  const phrase = cell.phrases[at];
  if (!phrase) return cell;
  const place = creditPlace(phrase, words);
  const title: Phrase = { opener: phrase.opener, tokens: phrase.tokens.slice(0, place) };
  const credit: Phrase = { opener: 'break', tokens: phrase.tokens.slice(place + 1) };
  return { ...cell, phrases: [...cell.phrases.slice(0, at), title, credit, ...cell.phrases.slice(at + 1)] };
}

const MAY_CREDIT = new RegExp(` (?:${[...CREDIT_WORDS, ...GUEST_WORDS].join('|')})\\b`);

/** Sets "by Frank Herbert" off from its title where that is the list's habit: "Stand by Me" alone stays whole. */
export function splitCredits(rows: readonly Row[]): void {
  const suspects = rows.filter(({ key }) => MAY_CREDIT.test(key));
  const credited = suspects.filter(({ cells }) => cells.some((cell) => splitCell(cell, CREDIT_WORDS) !== cell));
  const isHabit = credited.length >= Math.max(2, rows.length / 3);
  for (const row of suspects) {
    row.cells = row.cells.map((cell) => splitCell(isHabit ? splitCell(cell, CREDIT_WORDS) : cell, GUEST_WORDS));
  }
}

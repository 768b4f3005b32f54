import type { Phrase, Token } from '../text/phrases.ts';
import type { Cell } from './cells.ts';
import { type Habits, isAmountWord, isAward, isInitial, rarityOf } from './habits.ts';
import { isProse } from './name-column.ts';

/** The phrases of a cell that name the item: `first` up to, not including, `end`. */
export interface NameSpan {
  first: number;
  end: number;
  /** The name is somewhere inside a sentence, so the span is all of it. */
  isSentence: boolean;
}

// After a colon, this many words mostly in lower case are a comment and not a subtitle.
const MIN_COMMENT_WORDS = 4;
// Below this rarity a word belongs to the list's template.
const TEMPLATE_RARITY = 0.2;

/** Whether the phrase is an author, a surname before its initials, or the year. */
function isCredit({ tokens }: Phrase, next: Phrase): boolean {
  const isCreditWord = (token: Token): boolean =>
    isInitial(token) || token.word.kind === 'digits' || token.word.text === 'al';
  return (tokens.length <= 5 && tokens.some(isCreditWord)) || (tokens.length <= 3 && next.tokens.every(isInitial));
}

function isPreamble(phrase: Phrase, next: Phrase | undefined, habits: Habits): boolean {
  const { tokens } = phrase;
  if (!next) return false;
  if (habits.givesAwards && isAward(tokens)) return true;
  if (habits.citesWorks && isCredit(phrase, next)) return true;
  if (tokens.every(({ word }) => word.kind === 'digits')) return habits.leadsWithNumbers || habits.givesAmounts;
  const isFiller = (token: Token): boolean =>
    token.word.kind === 'digits' || token.word.class === 'link' || isAmountWord(token);
  if (habits.givesAmounts && tokens.every(isFiller)) return true;
  // "Step 3:" and "Name:" are the same on every line, unlike the "Apollo 11" of "Apollo 11: first landing".
  const isLabel = tokens.every(({ word }) => word.kind !== 'digits' && rarityOf(word.id, habits) < TEMPLATE_RARITY);
  return isLabel && next.opener !== 'bracket';
}

export function nameSpan({ phrases }: Cell, habits: Habits): NameSpan {
  const first = Math.max(
    0,
    phrases.findIndex((phrase, place) => !isPreamble(phrase, phrases[place + 1], habits)),
  );
  const head = phrases.slice(first, first + 1);
  const next = phrases[first + 1];
  const runsOn = next?.opener === 'comma' && isProse(head, 2) && isProse(phrases, 12);
  if (!habits.givesAmounts && !habits.citesWorks && (isProse(head) || runsOn))
    return { first, end: phrases.length, isSentence: true };
  let end = first + 1;
  for (let phrase = next; phrase?.opener === 'colon'; phrase = phrases[++end]) {
    const isFigure = phrase.tokens[0]?.word.kind === 'digits' || phrase.tokens[0]?.word.casing === 'lower';
    if (isFigure || habits.givesAmounts || isProse([phrase], MIN_COMMENT_WORDS)) break;
  }
  return { first, end, isSentence: false };
}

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
  /** The phrases before the name say who made the item. */
  followsAuthor: boolean;
}

// After a colon, this many words mostly in lower case are a comment and not a subtitle.
const MIN_COMMENT_WORDS = 4;
// Below this rarity a word belongs to the list's template.
const TEMPLATE_RARITY = 0.2;
const MAX_AUTHOR_WORDS = 4;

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

/** Whether the cell is an author and then a title, in the marks that Russian, Chinese and Japanese keep for titles. */
function quotesTitle({ text, phrases }: Cell): boolean {
  const title = phrases[1]?.tokens[0];
  if (!title || title.word.casing === 'lower' || !'«《『'.includes(text[title.start - 1] ?? ' ')) return false;
  const author = phrases[0]?.tokens ?? [];
  return author.length <= MAX_AUTHOR_WORDS && !'«《『'.includes(text[(author[0]?.start ?? 0) - 1] ?? ' ');
}

const isVersus = ({ word, dotted }: Token): boolean => word.text === 'vs' || (word.text === 'v' && dotted);

/** How many more phrases a case's name takes to reach its second party, as "Acme, Inc. v. Reed" takes one. */
function partiesAfter(phrases: readonly Phrase[], first: number): number {
  if (phrases[first + 1]?.opener !== 'comma' || phrases[first]?.tokens.some(isVersus)) return 0;
  for (let at = first + 1; phrases[at]?.opener === 'comma'; at++) {
    if (phrases[at]?.tokens.some((token) => token.word.casing === 'lower' && isVersus(token))) return at - first;
  }
  return 0;
}

export function nameSpan(cell: Cell, habits: Habits): NameSpan {
  const { phrases } = cell;
  const followsAuthor = habits.citesWorks;
  if (quotesTitle(cell)) return { first: 1, end: 2, isSentence: false, followsAuthor: true };
  const first = Math.max(
    0,
    phrases.findIndex((phrase, place) => !isPreamble(phrase, phrases[place + 1], habits)),
  );
  const head = phrases.slice(first, first + 1);
  const next = phrases[first + 1];
  const runsOn = next?.opener === 'comma' && isProse(head, 2) && isProse(phrases, 12);
  if (!habits.givesAmounts && !habits.citesWorks && (isProse(head) || runsOn))
    return { first, end: phrases.length, isSentence: true, followsAuthor };
  let end = first + 1 + partiesAfter(phrases, first);
  for (let phrase = next; phrase?.opener === 'colon'; phrase = phrases[++end]) {
    const isFigure = phrase.tokens[0]?.word.kind === 'digits' || phrase.tokens[0]?.word.casing === 'lower';
    if (isFigure || habits.givesAmounts || isProse([phrase], MIN_COMMENT_WORDS)) break;
  }
  if (habits.repeatsHeads && end === 1 && next?.opener === 'break' && !isProse([next], MIN_COMMENT_WORDS)) end++;
  return { first, end, isSentence: false, followsAuthor };
}

import type { Phrase, Token } from '../text/phrases.ts';
import { isCapitalised } from '../text/word.ts';
import { isAward } from './awards.ts';
import type { Cell } from './cells.ts';
import { type Habits, isInitial, isYear, rarityOf } from './habits.ts';
import { isProse } from './name-column.ts';
import type { NameStyle } from './name-style.ts';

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
// Fewer words of a listing's title seldom say which item it is: "6ft", "Part 3", "Hoodie".
const MIN_TITLE_WORDS = 3;

/** Whether the phrase is an author, a surname before its initials, or the year. */
function isCredit({ tokens }: Phrase, next: Phrase): boolean {
  const isCreditWord = (token: Token): boolean =>
    isInitial(token) || token.word.kind === 'digits' || token.word.text === 'al';
  return (tokens.length <= 5 && tokens.some(isCreditWord)) || (tokens.length <= 3 && next.tokens.every(isInitial));
}

function isPreamble(phrase: Phrase, next: Phrase | undefined, habits: Habits): boolean {
  const { tokens } = phrase;
  if (!next) return false;
  if (habits.citesWorks && isCredit(phrase, next)) return true;
  if (tokens.every(({ word }) => word.kind === 'digits')) return habits.leadsWithNumbers;
  // "Step 3:" and "Name:" are the same on every line, unlike the "Apollo 11" of "Apollo 11: first landing".
  const isLabel = tokens.every(({ word }) => word.kind !== 'digits' && rarityOf(word.id, habits) < TEMPLATE_RARITY);
  return isLabel && next.opener !== 'bracket' && next.opener !== 'comma';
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

/** Whether the cell opens with a round-up's label. Among awards, "Most comfortable:" is one too. */
function opensWithLabel([head, next]: readonly Phrase[], habits: Habits, style: NameStyle): boolean {
  if (!head || !next || next.opener === 'bracket' || isAward(next.tokens)) return false;
  if (isAward(head.tokens)) return habits.givesAwards || (next.opener === 'colon' && style.source !== 'shop');
  return habits.givesAwards && style.partsAtColon && next.opener === 'colon' && !isProse([next], MIN_COMMENT_WORDS);
}

export function yearIn(phrase: Phrase | undefined): number | undefined {
  const word = phrase?.opener === 'bracket' && phrase.tokens.length === 1 ? phrase.tokens[0]?.word : undefined;
  return word && isYear(word) ? Number(word.text) : undefined;
}

function isSubtitle(phrase: Phrase, style: NameStyle): boolean {
  const word = phrase.tokens[0]?.word;
  const isFigure = word?.kind === 'digits' || word?.casing === 'lower';
  return !isFigure && !style.partsAtColon && !isAward(phrase.tokens) && !isProse([phrase], MIN_COMMENT_WORDS);
}

/** Whether the comma before `phrases[at]` is a title's own, as in "Paris, Texas" and "The Good, the Bad and the Ugly". */
function isTitleComma(phrases: readonly Phrase[], at: number, style: NameStyle): boolean {
  const { tokens } = phrases[at] as Phrase;
  const opening = tokens[tokens[0]?.word.class === 'link' && tokens.length > 1 ? 1 : 0]?.word;
  if (!opening || !isCapitalised(opening) || isAward(tokens) || isProse([phrases[at] as Phrase], MIN_COMMENT_WORDS))
    return false;
  const head = phrases[at - 1]?.tokens ?? [];
  const isNoName = at === 1 && head.length === 1 && head[0]?.word.text.length === 1;
  return !style.partsAtComma || isNoName || (!style.alwaysPartsAtComma && yearIn(phrases[at + 1]) !== undefined);
}

/** Whether a title that has said too little so far goes on with `phrases[at]`. */
function goesOn({ phrases, text }: Cell, first: number, at: number, style: NameStyle): boolean {
  const phrase = phrases[at] as Phrase;
  const words = text.slice(phrases[first]?.tokens[0]?.start, phrases[at - 1]?.tokens.at(-1)?.end).split(' ').length;
  if (isAward(phrase.tokens) || yearIn(phrase)) return false;
  // A title that has a colon already takes a dash for its subtitle: "Mission: Impossible – Fallout".
  const isAfterColon = phrase.opener === 'break' && phrases[at - 1]?.opener === 'colon';
  if (style.source === 'content') return isAfterColon && !style.partsAtBreak && isSubtitle(phrase, style);
  const isAfterBracket = (next: Phrase | undefined): boolean =>
    next !== undefined && /[)\]] $/.test(text.slice(0, next.tokens[0]?.start));
  if (phrases[at - 1]?.opener === 'bracket' || isAfterBracket(phrase)) return isAfterBracket(phrase);
  if (phrase.opener === 'bracket') return style.source === 'shop' && isAfterBracket(phrases[at + 1]);
  if (words >= MIN_TITLE_WORDS) return false;
  if (style.source === 'shop') return true;
  return phrase.opener === 'break' && !style.partsAtBreak && !isProse([phrase], MIN_COMMENT_WORDS);
}

export function nameSpan(cell: Cell, habits: Habits, style: NameStyle): NameSpan {
  const { phrases } = cell;
  const followsAuthor = habits.citesWorks;
  if (quotesTitle(cell)) return { first: 1, end: 2, isSentence: false, followsAuthor: true };
  const isLabelled = opensWithLabel(phrases, habits, style);
  let first = Number(isLabelled);
  while (first < phrases.length && isPreamble(phrases[first] as Phrase, phrases[first + 1], habits)) first++;
  const head = phrases.slice(first, first + 1);
  const next = phrases[first + 1];
  const runsOn = next?.opener === 'comma' && isProse(head, 2) && isProse(phrases, 12);
  if (!habits.citesWorks && (isProse(head) || runsOn))
    return { first, end: phrases.length, isSentence: true, followsAuthor };
  // The list's colons follow its labels, so any other is a title's.
  const ownStyle = isLabelled ? { ...style, partsAtColon: false } : style;
  let end = first + 1 + partiesAfter(phrases, first);
  for (let phrase = phrases[end]; phrase; phrase = phrases[++end]) {
    const isOwn =
      phrase.opener === 'colon'
        ? isSubtitle(phrase, ownStyle)
        : phrase.opener === 'comma' && !habits.citesWorks && isTitleComma(phrases, end, style);
    if (!isOwn && !goesOn(cell, first, end, style)) break;
  }
  if (habits.repeatsHeads && end === 1 && next?.opener === 'break' && !isProse([next], MIN_COMMENT_WORDS)) end++;
  return { first, end, isSentence: false, followsAuthor };
}

import type { ColumnCue, ColumnHint } from '../list/model.ts';
import type { Phrase, Token } from '../text/phrases.ts';
import { isCapitalised } from '../text/word.ts';
import { isAward } from './awards.ts';
import type { Cell, Row } from './cells.ts';
import { type Habits, isAmountWord, rarityOf } from './habits.ts';

// Names come first: each column of words to the left makes a column this much less likely.
const LATER_COLUMN = 0.6;
// A column of numbers names the items only when nothing else can.
const NUMBER_ONLY = 0.02;
// A cell this much less like a name than the rest of its column may hold something else.
const ODD_CELL = 0.25;
const MAX_NAME_WORDS = 8;
// Chinese and Japanese take about one and a half characters to a word.
const WORDS_PER_GRAM = 0.65;
// How much likelier the page's markup makes a column, and how like a name even a code or a number then is.
// Authors and dates are links too.
const CUES: Record<ColumnCue, { weight: number; floor: number }> = {
  heading: { weight: 4, floor: 0.5 },
  alt: { weight: 4, floor: 0.5 },
  link: { weight: 1.5, floor: 0.3 },
  struck: { weight: 0, floor: 0 },
};

function lowerCaseShare(phrases: readonly Phrase[]): number {
  let words = 0;
  let lower = 0;
  for (const { tokens } of phrases) {
    for (const { word } of tokens) {
      // Any word takes a capital at the start of a sentence.
      const isFirst = tokens.length > 3 && word === phrases[0]?.tokens[0]?.word;
      if (word.kind === 'digits' || word.class === 'link' || isFirst) continue;
      words++;
      if (!isCapitalised(word)) lower++;
    }
  }
  return lower / (words || 1);
}

/** Whether these phrases read as a sentence, not as a name. */
export function isProse(phrases: readonly Phrase[], minWords: number = MAX_NAME_WORDS): boolean {
  let length = 0;
  if (phrases.length === 1 && (phrases[0] as Phrase).tokens.length < minWords) return false;
  for (const { tokens } of phrases)
    for (const { word } of tokens) length += word.kind === 'letters' ? 1 : WORDS_PER_GRAM;
  return length >= minWords && lowerCaseShare(phrases) > 0.5;
}

/** How much a cell looks like a name, from 0 to 1. */
function nameLikeness(cell: Cell, habits: Habits): number {
  const { tokens, phrases, text } = cell;
  let letters = 0;
  let digits = 0;
  let rarity = 0;
  for (let place = 0; place < tokens.length; place++) {
    const token = tokens[place] as Token;
    const { word } = token;
    if (word.kind === 'digits') digits += word.text.length;
    else if (!(habits.givesAmounts && isAmountWord(token))) {
      letters += word.kind === 'gram' ? 4 : word.text.length;
      if (rarity < 1) rarity = Math.max(rarity, rarityOf(word.id, habits));
    }
  }
  if (letters === 0) return digits > 0 ? NUMBER_ONLY * Math.min(1, digits / 4) : 0;
  const isCode = letters <= 3 && tokens.every(({ word }) => word.casing !== 'capital' && word.casing !== 'lower');
  const isAddress = /^(?:https?:|www\.)/.test(text);
  const shape = isCode || isAddress || isLabel(cell, habits) ? 0.2 : isProse(phrases, 2 * MAX_NAME_WORDS) ? 0.5 : 1;
  return shape * (0.1 + 0.9 * rarity) * Math.min(1, (1.3 * letters) / (letters + digits));
}

const isLabel = ({ phrases, tokens }: Cell, habits: Habits): boolean =>
  habits.givesAwards && phrases.length === 1 && isAward(tokens);

/** For each row, which of its cells names the item. `headed` is the column that a header calls the name. */
export function nameColumns(
  rows: readonly Row[],
  habits: Habits,
  hints: readonly ColumnHint[],
  headed: { column: number; width: number },
): number[] {
  // Detection puts the name first, so a later heading, such as a model code, must not outweigh it.
  const hasCuedFirst = hints[0]?.cue !== undefined;
  const likenessOf = (cell: Cell, column: number): number => {
    if (hints[column]?.role) return 0;
    const cue = column > 0 && hasCuedFirst ? undefined : hints[column]?.cue;
    const likeness = nameLikeness(cell, habits);
    if (!cue || likeness === 0 || isLabel(cell, habits)) return likeness;
    // A brand or a category that many lines share stays unlike a name, however it is set.
    const rarity = Math.max(...cell.tokens.map(({ word }) => rarityOf(word.id, habits)));
    return CUES[cue].weight * Math.max(likeness, CUES[cue].floor * rarity);
  };
  // A badge or a missing field shifts a line's cells, so columns are judged among lines of one width.
  const columnsByWidth = new Map<number, { sums: number[]; rows: number }>();
  const likenesses = rows.map(({ cells }) => {
    const likeness = cells.length > 1 ? cells.map(likenessOf) : [1];
    const columns = columnsByWidth.get(cells.length) ?? { sums: [], rows: 0 };
    likeness.forEach((value, column) => {
      columns.sums[column] = (columns.sums[column] ?? 0) + value;
    });
    columns.rows++;
    columnsByWidth.set(cells.length, columns);
    return likeness;
  });
  return likenesses.map((likeness) => {
    const columns = columnsByWidth.get(likeness.length);
    if (likeness.length === headed.width && likeness[headed.column]) return headed.column;
    let best = Math.max(
      0,
      likeness.findIndex((_, column) => !hints[column]?.role),
    );
    let bestScore = 0;
    let place = 1;
    likeness.forEach((own, column) => {
      const usual = (columns?.sums[column] ?? 0) / (columns?.rows ?? 1);
      // A line keeps to its list's column unless that cell is empty or a label. "1984" among novels is a name.
      const isUsual = own >= ODD_CELL * usual || (own > 0 && own <= NUMBER_ONLY);
      const score = place * usual * (isUsual ? 1 : Math.sqrt(own / usual));
      if (score > bestScore) [best, bestScore] = [column, score];
      place *= 1 - (1 - LATER_COLUMN) * Math.min(1, 1.5 * usual);
    });
    return best;
  });
}

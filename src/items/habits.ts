import type { Token } from '../text/phrases.ts';
import type { Word } from '../text/word.ts';
import { isAward } from './awards.ts';
import type { Cell, Row } from './cells.ts';
import { finderOf, holds } from './expressions.ts';
import { findMeasure } from './measures.ts';
import { NO_MEASURES, type OwnMeasures, readOwnMeasures } from './own-measures.ts';

/** What a list's lines have in common, which tells a template from a name and an amount from a model number. */
export interface Habits {
  lines: number;
  /** How many lines hold each word, by its id. */
  linesWith: Map<number, number>;
  /** Many lines say how much, as ingredients do, so their bare numbers are amounts. */
  givesAmounts: boolean;
  ownMeasures: OwnMeasures;
  /** Most lines start with a number that is no house's, and so is a rank, a count or a date. */
  leadsWithNumbers: boolean;
  /** The lines end in numbers that are too large, too exact or too regular to be parts of names. */
  endsWithFigures: boolean;
  /** Every line ends in a small number, and too few in a sequel's 2 or 3: a count, or else a model. */
  endsWithTallies: boolean;
  /** Some line ends in a number. */
  hasNumbering: boolean;
  /** Lines of two parts repeat the first, as songs do their artist, so the name takes both. */
  repeatsHeads: boolean;
  /** Several lines start with an award, such as "Best for students". */
  givesAwards: boolean;
  /** Most lines are references: authors, then the title that names the work. */
  citesWorks: boolean;
}

const YEAR = /^(?:1[5-9]\d\d|20[0-3]\d)$/;
// This many different names that all end in a number are a table of scores. Fewer could be sequels.
const MIN_SCORED_LINES = 6;
const MIN_TALLIED_LINES = 3;
// Fewer counts may well be 1, 2 and 3 by chance.
const MIN_RANKED_LINES = 4;
// From 25 to 100, or with cents. Sequels and versions stay below, and model numbers are mostly above.
const POINTS_OR_PRICE = /^(?:2[5-9]|[3-9]\d|100|\d+[.,]\d\d)$/;
// A shopping list counts its things in dozens at most.
const HIGHEST_COUNT = 48;
const NO_TOKENS: Token[] = [];
const FIGURE = /\d{5}|[.,]\d{3}|\d{3}[.,]/;

/** Whether a word measures out the number before it. "el" is a German spoon and a Spanish article. */
export function isAmountWord(token: Token | undefined): boolean {
  return token?.word.class === 'amount' || (token?.word.text === 'el' && token.word.casing === 'upper');
}

// An amount opens a line, or closes a short one. Deep in a long line it is a product's weight.
const AMOUNT_REACH = 6;

/** Whether the word names a thing, and does not just count or join things. */
export function isThing(token: Token): boolean {
  const { kind, class: wordClass } = token.word;
  return kind !== 'digits' && wordClass !== 'link' && wordClass !== 'aside' && !isAmountWord(token);
}

const isPortion = (tokens: readonly Token[], at: number): boolean =>
  at === 1 && tokens[at]?.word.casing === 'lower' && tokens.length > 2 && findMeasure(tokens, at) > 0;

/** Only cells up to the name's count: the "171 g" beside a phone does not make its model number an amount. */
function statesAmount(cells: readonly Cell[]): boolean {
  const tokens: Token[] = [];
  for (const cell of cells) {
    tokens.push(...cell.tokens);
    if (cell.tokens.some(isThing)) break;
  }
  return tokens.slice(0, AMOUNT_REACH).some(({ word }, place) => {
    if (word.kind === 'gram') return word.class === 'amount';
    const unit = tokens[place + 1];
    // "5G" and "2X" belong to model names.
    const isModel =
      unit?.word.text.length === 1 && (unit.word.text === 'x' || (unit.joined && unit.word.casing === 'upper'));
    return word.kind === 'digits' && (isAmountWord(unit) || isPortion(tokens, place + 1)) && !isModel;
  });
}

export function isInitial({ word, dotted }: Token): boolean {
  return dotted && word.casing === 'upper' && word.text.length <= 3;
}

export function isYear({ text }: Word): boolean {
  return text.length === 4 && YEAR.test(text);
}

function isReference({ phrases, tokens }: Cell): boolean {
  if (phrases.length < 3 || tokens.length < 7) return false;
  const hasAuthor = tokens.slice(0, 3).some((token) => isInitial(token) || token.word.text === 'et');
  return hasAuthor && tokens.some(({ word }) => isYear(word));
}

function repeatsHeads(rows: readonly Row[]): boolean {
  const heads: string[] = [];
  for (const { cells } of rows) {
    const [cell] = cells;
    const tail = cell?.phrases[1];
    const isTitle = tail?.opener === 'break' && tail.tokens[0]?.word.casing === 'capital';
    if (cell && cells.length === 1 && isTitle) heads.push(cell.text.slice(0, tail.tokens[0]?.start).trim());
  }
  return heads.length >= 0.8 * rows.length && new Set(heads).size < 0.9 * heads.length;
}

/** Whether each number from 1 up opens one line. */
function opensWithRanks(rows: readonly Row[]): boolean {
  const numbers = new Set(rows.map(({ cells }) => Number(cells[0]?.tokens[0]?.word.text)));
  return rows.length >= MIN_RANKED_LINES && rows.every((_, at) => numbers.has(at + 1));
}

const findStreet = finderOf(({ streets }) => streets);

export function readHabits(rows: readonly Row[]): Habits {
  const linesWith = new Map<number, number>();
  const scored = new Set<number | undefined>();
  const endings: string[] = [];
  const count = { amounts: 0, leading: 0, trailing: 0, figures: 0, awards: 0, references: 0, streets: 0, counts: 0 };
  for (const row of rows) {
    const ids: number[] = [];
    let text: Token[] = NO_TOKENS;
    let mayCount = false;
    for (let column = 0; column < row.cells.length; column++) {
      const { tokens } = row.cells[column] as Cell;
      for (let place = 0; place < tokens.length; place++) {
        const { id, kind } = (tokens[place] as Token).word;
        if (kind !== 'letters') mayCount = true;
        if (kind !== 'digits' && text === NO_TOKENS) text = tokens;
        if (ids.includes(id)) continue;
        ids.push(id);
        linesWith.set(id, (linesWith.get(id) ?? 0) + 1);
      }
    }
    const last = text.at(-1)?.word;
    if (mayCount && statesAmount(row.cells)) count.amounts++;
    if (text[0]?.word.kind === 'digits') {
      count.leading++;
      if (holds(text, findStreet)) count.streets++;
      else if (text[1]?.word.casing === 'lower' && !text[1].joined && Number(text[0].word.text) <= HIGHEST_COUNT)
        count.counts++;
    }
    if (last?.kind === 'digits') count.trailing++;
    if (last?.kind === 'digits' && !text.at(-1)?.joined) {
      scored.add(text[0]?.word.id);
      endings.push(last.text);
    }
    if (last?.kind === 'digits' && FIGURE.test(last.text)) count.figures++;
    if (row.cells.some((cell) => isAward(cell.tokens))) count.awards++;
    if (mayCount && row.cells.some(isReference)) count.references++;
  }
  const lines = rows.length;
  const isTallied = scored.size >= Math.max(lines, MIN_TALLIED_LINES);
  const arePoints = lines >= MIN_SCORED_LINES || endings.every((text) => POINTS_OR_PRICE.test(text));
  const countsThings = count.counts >= Math.max(2, lines / 2) && !opensWithRanks(rows);
  const ownMeasures = countsThings ? readOwnMeasures(rows) : NO_MEASURES;
  return {
    lines,
    linesWith,
    givesAmounts: count.amounts >= lines / 4 || countsThings,
    ownMeasures,
    leadsWithNumbers: count.leading > Math.max(1, 0.6 * lines) && count.streets < count.leading / 2,
    endsWithFigures: count.trailing >= 0.8 * lines && (count.figures > 0 || (isTallied && arePoints)),
    endsWithTallies: isTallied && endings.filter((text) => text === '2' || text === '3').length < lines / 2,
    hasNumbering: endings.length > 0,
    repeatsHeads: repeatsHeads(rows),
    givesAwards: count.awards >= Math.max(2, lines / 4),
    citesWorks: count.references >= lines / 2,
  };
}

// What is left of a word that every line has: enough to tell "The Who" from nothing at all.
const MIN_RARITY = 0.03;

/** 1 for a word that one line has, falling to nearly 0 for a word of the list's template. */
export function rarityOf(id: number, { lines, linesWith }: Habits): number {
  const count = linesWith.get(id) ?? 1;
  if (count === 1) return 1;
  return Math.max(MIN_RARITY, Math.log((lines + 0.5) / count) / Math.log(lines + 0.5));
}

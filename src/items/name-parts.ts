// A name may take two columns, as a brand and its model do.

import type { ColumnHint } from '../list/model.ts';
import type { HeaderKind } from '../text/languages/item-words.ts';
import { MOST, NEARLY_ALL, sample, share } from '../text/tally.ts';
import { isCapitalised } from '../text/word.ts';
import type { Cell, Row } from './cells.ts';
import { isAmountWord } from './habits.ts';

const ROWS_SAMPLED = 40;
const FEWEST_ROWS = 3;
const MOST_WORDS_OF_BRAND = 2;
const MOST_TOKENS_OF_MODEL = 6;

/** The columns that the user or the headers make the name of, in the order in which it is said. */
export function declaredParts(hints: readonly ColumnHint[], headers: readonly (HeaderKind | undefined)[]): number[] {
  const chosen = hints.flatMap((hint, column) => (hint?.role === 'name' ? column : []));
  if (chosen.length > 0) return chosen.sort((a, b) => Number(headers[b] === 'brand') - Number(headers[a] === 'brand'));
  const parts = [headers.indexOf('brand'), headers.indexOf('model')];
  return !headers.includes('name') && parts.every((column) => column >= 0 && !hints[column]?.role) ? parts : [];
}

function isBrand({ phrases, tokens }: Cell): boolean {
  const areWords = tokens.every(({ word }) => word.kind === 'letters');
  return phrases.length === 1 && tokens.length <= MOST_WORDS_OF_BRAND && areWords;
}

/** "WH-1000XM5", "Clifton 10"; not a figure, a date or a measure, which open with their number or a sign. */
function isModel({ phrases, tokens }: Cell): boolean {
  const first = tokens[0]?.word;
  if (!first || !isCapitalised(first) || phrases.length > 1 || tokens.length > MOST_TOKENS_OF_MODEL) return false;
  return (
    tokens.some(({ word }) => word.kind === 'digits') && !tokens.some((token) => token.sign || isAmountWord(token))
  );
}

/** The brand's column and the model's, if the first two columns of a list without headers are those. */
export function brandAndModel(rows: readonly Row[], hints: readonly ColumnHint[]): number[] {
  if (rows.length < FEWEST_ROWS || (rows[0]?.cells.length ?? 0) < 2 || hints[0]?.role || hints[1]?.role) return [];
  const sampled = sample(rows, ROWS_SAMPLED);
  const cellsOf = (column: number): Cell[] => sampled.flatMap(({ cells }) => cells[column] ?? []);
  const variety = (column: number): number => new Set(cellsOf(column).map(({ text }) => text)).size / sampled.length;
  const [first, second] = [hints[0]?.cue, hints[1]?.cue];
  // A card that is one link makes a link of every column.
  const areOneTitle = first !== undefined && first === second && first !== hints[2]?.cue;
  const fits = (brand: number, model: number): boolean =>
    share(cellsOf(brand), isBrand) >= NEARLY_ALL &&
    share(cellsOf(model), isModel) >= MOST &&
    variety(model) >= NEARLY_ALL &&
    (variety(brand) <= NEARLY_ALL || areOneTitle) &&
    // Codes that all open alike are a catalogue's.
    new Set(cellsOf(model).map(({ tokens }) => tokens[0]?.word.id)).size > MOST * variety(brand) * sampled.length + 1;
  if (fits(0, 1)) return [0, 1];
  // Detection puts the more telling column first.
  return areOneTitle && fits(1, 0) ? [1, 0] : [];
}

import type { ColumnRole, WebList } from '../list/model.ts';
import { readNumber } from '../text/numbers.ts';
import { commonest, MOST, NEARLY_ALL, sample, share } from '../text/tally.ts';
import { amountIn } from './amounts.ts';
import { columnLabels } from './column-labels.ts';
import { holds, tokenise } from './expressions.ts';
import { isThing } from './habits.ts';
import { headerKind } from './headers.ts';
import { findMeasure } from './measures.ts';
import { findFormer, type Sum, sumsIn, sumToPay } from './prices.ts';
import { HIGHEST_RATING, statedRating } from './ratings.ts';
import { type ReadLines, readLines } from './read-lines.ts';

/** What a column holds. */
export interface ListColumn {
  role: ColumnRole;
  /** What the page calls it on every line, such as "Pros". */
  label?: string;
}

const LINES_SAMPLED = 100;
// Longer cells are running text, where a price or a rating is as often another item's.
export const LONGEST_FIGURE_CELL = 90;
// An amount, its thing and a note. In a wider table, "171 g" is one of a product's specifications.
const MOST_COLUMNS_OF_INGREDIENT = 3;
const YEAR_CELL = /^\(?(?:1[5-9]\d\d|20[0-3]\d)(?:\s?[-–]\s?(?:\d{2,4})?)?\)?$/;
export const YEAR = /(?<!\d)(?:1[5-9]\d\d|20[0-3]\d)(?!\d)/;
const BARE_RATING = /^(?:[1-9][.,]\d|10[.,]0)$/;

type FigureRole = Exclude<ColumnRole, 'name' | 'other'>;

/** Whether a cell can be what its header says. */
const FITS: Record<FigureRole, (text: string) => unknown> = {
  price: (text) => readNumber(text) !== undefined || sumsIn(text, 0).length > 0,
  year: (text) => YEAR.test(text),
  rating: (text) => (statedRating(text) ?? readNumber(text) ?? Number.NaN) <= HIGHEST_RATING,
  amount: amountIn,
};

/** The sums in a line's cells that may be its price: not in the name's, struck through, or ruled out by the user. */
export function offeredSums(elements: readonly string[], nameColumn: number, { hints = [] }: WebList): Sum[] {
  return elements.flatMap((text, column) => {
    if (column === nameColumn || hints[column]?.role || text.length > LONGEST_FIGURE_CELL) return [];
    const sums = sumsIn(text, column);
    return hints[column]?.cue === 'struck' ? sums.map((sum): Sum => ({ ...sum, kind: 'former' })) : sums;
  });
}

function isMeasureOnly(text: string): boolean {
  const tokens = tokenise(text);
  return tokens.length > 0 && tokens.every((token, at) => !isThing(token) || findMeasure(tokens, at) > 0);
}

/** `readColumns`, for a list whose lines have been read. */
export function columnsOf(list: WebList, { lines, habits, nameParts }: ReadLines): ListColumn[] {
  const width = list.lines.reduce((widest, { elements }) => Math.max(widest, elements.length), 0);
  const sampled = sample(lines, LINES_SAMPLED);
  const rows = sampled.map(({ place }) => list.lines[place]?.elements ?? []);
  const texts = Array.from({ length: width }, (_, column) => rows.map((row) => row[column]?.trim() ?? ''));
  const labels = columnLabels(texts, list);
  const names = nameParts.length > 0 ? nameParts : [commonest(sampled.map(({ nameColumn }) => nameColumn)) ?? 0];
  const roles = texts.map((_, column) => list.hints?.[column]?.role ?? (names.includes(column) ? 'name' : undefined));
  const shareOf = (column: number, test: (text: string) => unknown): number =>
    share(texts[column]?.filter(Boolean) ?? [], (text) => text.length <= LONGEST_FIGURE_CELL && test(text));
  const give = (role: ColumnRole, test: (column: number) => boolean): void => {
    const column = roles.includes(role) ? -1 : roles.findIndex((taken, at) => !taken && test(at));
    if (column >= 0) roles[column] = role;
  };

  for (const role of ['price', 'year', 'rating', 'amount'] as const) {
    give(role, (column) => {
      const header = list.columns?.[column] || labels[column] || '';
      const isFormer =
        role === 'price' && (holds(tokenise(header), findFormer) || list.hints?.[column]?.cue === 'struck');
      return headerKind(header) === role && !isFormer && shareOf(column, FITS[role]) > MOST;
    });
  }
  const paid = rows.flatMap((row) => sumToPay(offeredSums(row, names[0] ?? 0, list))?.column ?? []);
  give('price', (column) => column === commonest(paid) && shareOf(column, (text) => sumsIn(text, 0)[0]) > MOST);
  const isUnnamed = (column: number): boolean => !list.columns?.[column] && !labels[column];
  give('rating', (column) => shareOf(column, (text) => statedRating(text) !== undefined) > MOST);
  give('rating', (column) => isUnnamed(column) && shareOf(column, (text) => BARE_RATING.test(text)) >= NEARLY_ALL);
  give('year', (column) => shareOf(column, (text) => YEAR_CELL.test(text)) >= NEARLY_ALL);
  give('amount', (column) => {
    if (habits.givesAmounts && column < (names[0] ?? 0)) return shareOf(column, amountIn) > MOST;
    const isMeasured = (text: string): unknown => isMeasureOnly(text) && amountIn(text)?.unit;
    return width <= MOST_COLUMNS_OF_INGREDIENT && shareOf(column, isMeasured) >= MOST;
  });
  // "2" and "cups" may have a column each.
  const unit = roles.lastIndexOf('amount') + 1;
  const isUnit = (text: string): boolean => isMeasureOnly(text) && !/\d/.test(text);
  if (unit > 0 && unit < width && !roles[unit] && shareOf(unit, isUnit) >= MOST) roles[unit] = 'amount';

  return roles.map((role = 'other', column) => {
    const label = role === 'name' ? undefined : labels[column];
    return { role, ...(label && { label }) };
  });
}

/** What each column holds: by the user's choice, or else by its header, the page's cues and its content. */
export function readColumns(list: WebList): ListColumn[] {
  return columnsOf(list, readLines(list));
}

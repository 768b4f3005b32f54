import type { ListColumn } from '../../items/read-columns.ts';
import type { Line } from '../../list/model.ts';
import { readDate } from '../../text/dates.ts';
import { readNumber } from '../../text/numbers.ts';
import { share } from '../../text/tally.ts';
import type { LineSort } from '../parts/lines-table.tsx';

// Leaves room for "Free" and "n/a" in a column of figures.
const LEAST_SHARE_OF_NUMBERS = 0.6;
// What tables write for a blank.
const BLANK = /^[\s\p{Pd}?]*$/u;

interface Key {
  index: number;
  text: string;
  number: number | undefined;
}

/** As the address holds it: "rank" or a column's number from 1, after a minus for descending. */
export function parseSort(field: string | undefined, width: number): LineSort | undefined {
  const [, minus, by] = /^(-?)(rank|[1-9]\d*)$/.exec(field ?? '') ?? [];
  if (!by || Number(by) > width) return undefined;
  return { by: by === 'rank' ? by : Number(by) - 1, isDescending: minus === '-' };
}

export function sortField(sort: LineSort | undefined): string | undefined {
  return sort && `${sort.isDescending ? '-' : ''}${sort.by === 'rank' ? sort.by : sort.by + 1}`;
}

/** Each cell's number or date, if the column is one of those. "1984" among novels is a name. */
function numbersIn(texts: readonly string[], { role, label }: ListColumn): (number | undefined)[] {
  // "Rated 4.5" and "Weight: 250 g" have their figure after some words.
  const hasWordsFirst = (text: string): boolean => role !== 'other' || (label !== undefined && text.startsWith(label));
  const readFigure = (text: string): number | undefined =>
    readNumber(text) ?? (hasWordsFirst(text) ? readNumber(text.replace(/^\D+/, '')) : undefined);
  const filled = texts.filter(Boolean);
  const holds = (read: (text: string) => number | undefined): boolean =>
    share(filled, (text) => read(text) !== undefined) >= LEAST_SHARE_OF_NUMBERS;
  const read = (role === 'name' ? [readDate] : [readDate, readFigure]).find(holds);
  return read ? texts.map(read) : [];
}

function keysOf(lines: readonly Line[], by: LineSort['by'], columns: readonly ListColumn[]): Key[] {
  if (by === 'rank') return lines.map(({ rank }, index) => ({ index, text: '', number: rank }));
  const texts = lines.map(({ elements: { [by]: text = '' } }) => (BLANK.test(text) ? '' : text.trim()));
  const numbers = numbersIn(texts, columns[by] ?? { role: 'other' });
  // An opening quote or bracket is no part of a title's place in the alphabet.
  return texts.map((text, index) => ({ index, text: text.replace(/^["'“‘«([¿¡]+(?=.)/, ''), number: numbers[index] }));
}

/** The lines' indexes in order. In either direction numbers come before words, blanks come last, and ties stay put. */
export function sortLines(
  lines: readonly Line[],
  { by, isDescending }: LineSort,
  columns: readonly ListColumn[],
  language: string,
): number[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  const tierOf = ({ text, number }: Key): number => (number !== undefined ? 0 : text ? 1 : 2);
  const rise = (a: Key, b: Key): number => (a.number ?? 0) - (b.number ?? 0) || compare(a.text, b.text);
  return keysOf(lines, by, columns)
    .sort((a, b) => tierOf(a) - tierOf(b) || (isDescending ? rise(b, a) : rise(a, b)))
    .map(({ index }) => index);
}

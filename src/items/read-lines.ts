import { checkList } from '../list/check-list.ts';
import type { WebList } from '../list/model.ts';
import type { Phrase } from '../text/phrases.ts';
import { type Row, readRows } from './cells.ts';
import { type Habits, isYear, readHabits } from './habits.ts';
import { nameColumns } from './name-column.ts';
import { nameSpan } from './name-span.ts';

/** A line parted into its item's name and the rest. Matching and `readItems` both start from this. */
export interface ReadLine extends Row {
  nameColumn: number;
  name: Phrase[];
  /** The name is somewhere inside a sentence, so `name` is all of that. */
  isSentence: boolean;
  /** What follows the name in its cell, and then the other cells. */
  details: { phrases: Phrase[]; column: number }[];
  /** What comes before the name in its cell: a label, a figure or, if `followsAuthor`, who made the item. */
  preamble: Phrase[];
  followsAuthor: boolean;
  year: number | undefined;
}

export interface ReadLines {
  /** In an order that does not depend on the list's own; each knows its `place`. */
  lines: ReadLine[];
  habits: Habits;
}

function yearIn(phrase: Phrase | undefined): number | undefined {
  const word = phrase?.opener === 'bracket' && phrase.tokens.length === 1 ? phrase.tokens[0]?.word : undefined;
  return word && isYear(word) ? Number(word.text) : undefined;
}

function readLine(row: Row, nameColumn: number, habits: Habits): ReadLine {
  const cell = row.cells[nameColumn] ?? { text: '', phrases: [], tokens: [] };
  const { first, end, isSentence, followsAuthor } = nameSpan(cell, habits);
  const others = row.cells.flatMap(({ phrases, tokens }, column) => {
    const isRank = column === 0 && tokens.length === 1 && /^\d{1,3}$/.test(tokens[0]?.word.text ?? '');
    return column === nameColumn || isRank ? [] : { phrases, column };
  });
  return {
    ...row,
    nameColumn,
    name: cell.phrases.slice(first, end),
    isSentence,
    details: [{ phrases: cell.phrases.slice(end), column: nameColumn }, ...others],
    preamble: cell.phrases.slice(0, first),
    followsAuthor,
    year: yearIn(cell.phrases[end]),
  };
}

export function readLines(list: WebList): ReadLines {
  checkList(list);
  const rows = readRows(list);
  const habits = readHabits(rows);
  const columns = nameColumns(rows, habits, list.columns);
  return { lines: rows.map((row, at) => readLine(row, columns[at] ?? 0, habits)), habits };
}

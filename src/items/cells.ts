import type { Line, WebList } from '../list/model.ts';
import { wordsOfAll } from '../text/languages/index.ts';
import { type Phrase, readPhrases, type Token, tokensOf } from '../text/phrases.ts';
import { splitCredits } from './credits.ts';
import { linkIdentifier, takeIdentifiers } from './identifiers.ts';

/** One element of a line, split into phrases. */
export interface Cell {
  text: string;
  phrases: Phrase[];
  tokens: Token[];
}

export interface Row {
  /** The line's place in its list. */
  place: number;
  /** The line as written, with its link. */
  key: string;
  cells: Cell[];
  identifiers: string[];
}

const RANK_FORMS = [
  /(?:#|n[oº°]\.? ?)\d{1,4}\b[.):]?/,
  /\(?[\d٠-٩۰-۹०-९０-９]{1,4}(?:[．）]|[ºª°][.)]?|[.)](?!\d)|、|(?:st|nd|rd|th)[.):])/,
  /\d{1,3}(?: [-–—]|:) /,
  /\[\d{1,4}\]/,
  /(?:\(?[a-z]\)|[ivx]{2,5}[.)]) /,
  /第?\d{1,4}[位名위]/,
  new RegExp(`(?:${wordsOfAll(({ rankLabels }) => rankLabels).join('|')}) #?\\d{1,3}\\b[.):]?`),
];
const RANK = new RegExp(`^\\s*(?:${RANK_FORMS.map(({ source }) => source).join('|')})`, 'i');
// Fields past these are a spreadsheet's, and name nothing.
const MAX_CELLS = 40;

function withoutRank(text: string): string {
  if (text.length < 3) return text;
  const rank = RANK.exec(text)?.[0] ?? '';
  return rank && text.slice(rank.length).trim() ? ' '.repeat(rank.length) + text.slice(rank.length) : text;
}

// Columns repeat their values, and similar lists each other's. Long texts seldom come twice.
const MAX_CACHED_CELLS = 20_000;
const MAX_CACHED_LENGTH = 100;
const cache = new Map<string, Cell>();

/** `words` is the text with its rank and identifiers blanked out. */
function readCell(text: string, words: string): Cell {
  const isCacheable = words === text && text.length <= MAX_CACHED_LENGTH;
  const phrases = readPhrases(words);
  const cell = { text, phrases, tokens: tokensOf(phrases) };
  if (cache.size >= MAX_CACHED_CELLS) cache.clear();
  if (isCacheable) cache.set(text, cell);
  return cell;
}

export const EMPTY_CELL: Cell = { text: '', phrases: [], tokens: [] };

/** The row with the texts of several columns as one, in the first of them. */
export function joinCells(row: Row, columns: readonly number[]): Row {
  if (!columns.some((column) => row.cells[column])) return row;
  const texts = columns.map((column) => row.cells[column]?.text.trim() ?? '');
  // A model's name may already start with its brand.
  const text = texts.filter((own, at) => own && !`${texts[at + 1]} `.startsWith(`${own} `)).join(' ');
  const joined = cache.get(text) ?? readCell(text, takeIdentifiers(withoutRank(text), []));
  const cells = row.cells.map((cell, column) => (columns.includes(column) ? EMPTY_CELL : cell));
  return { ...row, cells: cells.with(Math.min(columns[0] ?? 0, cells.length - 1), joined) };
}

function readRow(line: Line, place: number, key: string, pageLink: string): Row {
  const identifiers: string[] = [];
  const cells = line.elements.slice(0, MAX_CELLS).map((text, column): Cell => {
    const unranked = column === 0 ? withoutRank(text) : text;
    const cached = unranked === text ? cache.get(text) : undefined;
    return cached ?? readCell(text, takeIdentifiers(unranked, identifiers));
  });
  const link = line.href && linkIdentifier(line.href, pageLink);
  if (link && !identifiers.includes(link)) identifiers.push(link);
  return { place, key, cells, identifiers };
}

/** The list's lines, without leading ranks, in an order that does not depend on the list's own. */
export function readRows(list: WebList): Row[] {
  const rows = list.lines
    .map((line, place) => ({ line, place, key: `${line.elements.join('\u001f')}\u001e${line.href ?? ''}` }))
    .sort((x, y) => (x.key < y.key ? -1 : Number(x.key > y.key)))
    .map(({ line, place, key }) => readRow(line, place, key, list.link));
  splitCredits(rows);
  return rows;
}

import { mean, share } from '../text/tally.ts';
import { tidyHints } from './hints.ts';
import type { Line, Snapshot } from './model.ts';
import { widthOf } from './trim.ts';

export type Content = Omit<Snapshot, 'title'>;

const LINES_SAMPLED = 200;
// Text against figures scores below this; short text against long text scores above it.
const LEAST_LIKENESS = 0.35;
const COST_OF_LENGTH = 0.15;
const COST_OF_MOVING = 0.05;
// Two pages of one list share no names, so only their place tells that both first columns hold them.
const NAME_COMES_FIRST = 1;

function cellsOf(lines: readonly Line[]): string[][] {
  return Array.from({ length: widthOf(lines) }, (_, column) =>
    lines.flatMap(({ elements }) => elements[column] || []).slice(-LINES_SAMPLED),
  );
}

/** How much two columns' cells look like one field: 1 for the same kind of text, up to 2 for the same texts. */
function likeness(a: string[], b: string[]): number {
  if (a.length === 0 || b.length === 0) return LEAST_LIKENESS;
  const gap = (measure: (text: string) => number): number => Math.abs(mean(a, measure) - mean(b, measure));
  const known = new Set(a);
  return (
    1 +
    share(b, (text) => known.has(text)) -
    gap((text) => text.replace(/\p{L}|\s/gu, '').length / text.length) -
    gap((text) => Number(/\p{Sc}/u.test(text))) -
    gap((text) => Math.log(text.length)) * COST_OF_LENGTH
  );
}

/**
 * For each of the table's columns, the batch's column with the same field, or -1: by name if both have a header, else
 * by what they hold, since a page where no record has a price has no column for it.
 */
export function matchColumns(table: Content, batch: Content, firstColumnsBonus = 0): number[] {
  const [known, fresh] = [cellsOf(table.lines), cellsOf(batch.lines)];
  const suitability = (from: number, to: number): number => {
    const [name, other] = [batch.columns?.[from], table.columns?.[to]];
    if (name && other) return name === other ? 3 : 0;
    return likeness(known[to] ?? [], fresh[from] ?? []) + (from + to === 0 ? firstColumnsBonus : 0);
  };
  const pairs = fresh
    .flatMap((_, from) => known.map((_, to) => ({ from, to, score: suitability(from, to) })))
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .map((pair) => ({ ...pair, score: pair.score - COST_OF_MOVING * Math.abs(pair.from - pair.to) }))
    .sort((a, b) => b.score - a.score);
  const sources = known.map(() => -1);
  for (const { from, to } of pairs) if (sources[to] === -1 && !sources.includes(from)) sources[to] = from;
  return sources;
}

/** Moves the batch's fields to the columns that they have in `table`. A new field gets a new last column. */
export function lineUp(table: Content, batch: Content): Content {
  const sources = matchColumns(table, batch, NAME_COMES_FIRST);
  const width = widthOf(batch.lines);
  for (let from = 0; from < width; from++) if (!sources.includes(from)) sources.push(from);

  const lines = batch.lines.map((line) => ({ ...line, elements: sources.map((from) => line.elements[from] ?? '') }));
  const hints = tidyHints(sources.map((from, to) => ({ ...batch.hints?.[from], ...table.hints?.[to] })));
  if (!table.columns && !batch.columns) return { lines, hints };
  return { lines, hints, columns: sources.map((from, to) => table.columns?.[to] || (batch.columns?.[from] ?? '')) };
}

import { type Content, lineUp } from '../../list/line-up.ts';
import type { Line } from '../../list/model.ts';
import { widthOf } from '../../list/trim.ts';
import { recognise, textKey } from './recognise.ts';
import { reworded } from './rewordings.ts';

/** The lines collected so far. */
export interface Gathered extends Content {
  /** The indexes of the lines in the last batch. */
  shown: number[];
  /** The indexes of the lines before which some may be missing: no batch held both them and the line before. */
  gaps: number[];
  ranksRestart: boolean;
}

/** The lines that the page shows at one moment. */
export interface Batch extends Content {
  isNewPage?: boolean;
  /** The batch comes from further on than any before, so a line in it that resembles an old one is likely new. */
  isOnward?: boolean;
  /** Where the rows lie from the last batch's. Rows in the same place are another page. */
  side?: 'above' | 'below';
  /** Nothing was scrolled since the last batch. */
  isStill?: boolean;
  /** The fields are already in the columns of the gathered lines. */
  isLinedUp?: boolean;
}

/** Whether the ranks are 1, 2, 3… or …3, 2, 1, as any `ol` has them. */
function countsItsOwnRows(lines: readonly Line[]): boolean {
  return lines.every(({ rank }, at) => rank === at + 1) || lines.every(({ rank }, at) => rank === lines.length - at);
}

/** Where a run of new lines goes, given the known lines on either side of it in its batch. */
function placeOf({ lines, shown, gaps }: Gathered, side: Batch['side'], before?: number, after?: number): number {
  const edges = [0, ...gaps, lines.length];
  if (before !== undefined && (after === before + 1 || edges.includes(before + 1))) return before + 1;
  if (after !== undefined && edges.includes(after)) return after;
  if (!side) return lines.length;
  if (side === 'above') return edges.findLast((edge) => edge <= (shown[0] ?? 0)) ?? 0;
  return edges.find((edge) => edge > (shown.at(-1) ?? lines.length)) ?? lines.length;
}

/** Adds a batch's new lines where they belong. Neither argument is changed. */
export function mergeBatch(before: Gathered, batch: Batch): Gathered {
  const { lines: fresh, columns, hints } = batch.isLinedUp ? batch : lineUp(before, batch);
  const gathered = { ...before, lines: reworded(before.lines, fresh, batch.isOnward ?? false) };
  const { indexes, continues, gone } = recognise(gathered, { ...batch, lines: fresh });
  const isTurned = batch.isNewPage && !continues;
  if (isTurned && indexes.includes(undefined)) {
    // A page that comes round again may give its links new tokens.
    const texts = new Set(gathered.lines.map(textKey));
    if (fresh.every((line) => texts.has(textKey(line)))) return { ...gathered, shown: [] };
  }

  const known = [...gathered.lines];
  const placed: Line[] = [];
  const added = new Map<number, Line[]>();
  let run: Line[] | undefined;
  for (const [at, shownLine] of fresh.entries()) {
    const index = indexes[at];
    // A subheading that has scrolled out of the page still stands over its lines.
    const section =
      shownLine.section ?? (index === undefined ? (continues ? placed.at(-1) : undefined) : known[index])?.section;
    const line = section === undefined ? shownLine : { ...shownLine, section };
    placed.push(line);
    if (index !== undefined) {
      known[index] = line;
      run = undefined;
      continue;
    }
    if (!run) {
      const after = indexes.find((other, later) => later > at && other !== undefined);
      const place = isTurned ? known.length : placeOf(gathered, batch.side, indexes[at - 1], after);
      run = added.get(place) ?? [];
      added.set(place, run);
    }
    run.push(line);
  }
  const lines = [
    ...known.flatMap((line, at) => [...(added.get(at) ?? []), ...(gone.has(at) ? [] : [line])]),
    ...(added.get(known.length) ?? []),
  ];

  const indexOf = new Map(lines.map((line, at) => [line, at]));
  const shown = placed.map((line) => indexOf.get(line) ?? 0);
  const joined = new Set(shown.filter((index, at) => shown[at - 1] === index - 1));
  for (const [at, line] of known.entries()) {
    if (at > 0 && !gathered.gaps.includes(at)) joined.add(indexOf.get(line) ?? 0);
  }
  // More lines than the batch's own bear the batch's numbers.
  const hasRestarted =
    countsItsOwnRows(fresh) && lines.filter(({ rank = Infinity }) => rank <= fresh.length).length > fresh.length;
  const ranksRestart = gathered.ranksRestart || hasRestarted;
  return {
    lines,
    columns,
    hints,
    shown,
    gaps: [...lines.keys()].filter((at) => at > 0 && !joined.has(at)),
    ranksRestart,
  };
}

/** The first `cap` lines, all equally wide, and numbered right through if the pages each began again. */
export function finishedLines({ lines, ranksRestart }: Gathered, cap: number): Line[] {
  const width = widthOf(lines);
  const steps = lines.slice(1).map(({ rank = 0 }, at) => Math.sign(rank - (lines[at]?.rank ?? 0)));
  const countsDown = steps.reduce((total, step) => total + step, 0) < 0;
  return lines.slice(0, cap).map((line, at) => ({
    ...line,
    elements: Array.from({ length: width }, (_, column) => line.elements[column] ?? ''),
    ...(ranksRestart && { rank: countsDown ? lines.length - at : at + 1 }),
  }));
}

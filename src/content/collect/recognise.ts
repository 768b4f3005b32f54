import type { Line } from '../../list/model.ts';
import { best, groupBy } from '../../text/tally.ts';
import type { Batch, Gathered } from './merge.ts';

// Bounds the work on a list that says one thing thousands of times.
const MOST_TWINS_TRIED = 20;

/** A line's text, whatever its columns. Its rank is left out, since an `ol` numbers only the rows that it holds. */
export const textKey = ({ elements }: Line): string => elements.filter(Boolean).sort().join('\n');

export const keyOf = (line: Line): string => `${line.href} ${textKey(line)}`;

export interface Recognised {
  /** For each line of the batch, its index among the gathered lines, if it is one of them. */
  indexes: (number | undefined)[];
  /** Whether the batch is the last one scrolled or grown, not another page. */
  continues: boolean;
  /** The indexes of the gathered lines that have turned out to be stand-ins, and are gone from the page. */
  gone: Set<number>;
}

/** Tells the lines seen before from the new ones. In a batch that continues, a line far from its twin is new. */
export function recognise({ lines, shown, gaps }: Gathered, { lines: batch, isNewPage, isStill }: Batch): Recognised {
  const [known, fresh] = [lines.map(keyOf), batch.map(keyOf)];
  const wasShown = new Set(shown);
  const shownAt = groupBy(shown, (index) => known[index]);
  const shifts = fresh.flatMap((key, at) =>
    (shownAt.get(key) ?? []).slice(0, MOST_TWINS_TRIED).map((index) => ({ at, shift: index - at })),
  );
  const overlap = best([...groupBy(shifts, ({ shift }) => shift).values()], ({ length }) => length) ?? [];
  const continues = overlap.length >= Math.max(2, isNewPage ? shown.length / 2 : 0);
  const { at: pivot = 0, shift = 0 } = overlap[0] ?? {};

  const freshKeys = new Set(fresh);
  const isSame = (at: number): boolean => at in fresh && known[at + shift] === fresh[at];
  const standIns = new Set<string | undefined>();
  function takesOver({ href, elements }: Line, at: number): boolean {
    const index = at + shift;
    const old = lines[index];
    if (!old || !wasShown.has(index)) return false;
    const isInRun = !old.href && (known[index] === known[index - 1] || known[index] === known[index + 1]);
    if (freshKeys.has(keyOf(old))) return isInRun && !shownAt.has(fresh[at]);
    // The same name and link in the same place: only a count or a time in the line has changed.
    if (href === old.href && elements[0] === old.elements[0]) return true;
    // A "Loading…" row at either end, or a run of them, gives way to the lines that it stood for.
    const isAtEnd = index === shown[0] ? isSame(at + 1) : index === shown.at(-1) && isSame(at - 1);
    if (isInRun || (isAtEnd && !old.href)) standIns.add(known[index]);
    return standIns.has(known[index]);
  }
  const inPlace = batch.map((line, at) => (continues && (isSame(at) || takesOver(line, at)) ? at + shift : undefined));

  const taken = new Set(inPlace);
  const knownAt = groupBy([...known.keys()], (index) => known[index]);
  const indexes = fresh.map((key, at) => {
    if (inPlace[at] !== undefined) return inPlace[at];
    const twins = knownAt.get(key)?.filter((index) => !taken.has(index)) ?? [];
    const fitsIn = (index: number): boolean =>
      at > pivot === index > pivot + shift &&
      ([-1, 1].some((side) => fresh[at + side] && fresh[at + side] === known[index + side]) ||
        gaps.includes(at > pivot ? index : index + 1));
    const index = twins.find((twin) => wasShown.has(twin) || fitsIn(twin)) ?? (continues ? undefined : twins[0]);
    taken.add(index);
    return index;
  });

  // Or no more lines came, and it went away by itself.
  const vanished = new Set(shown.map((index) => known[index]).filter((key) => !freshKeys.has(key ?? '')));
  const last = shown.at(-1) ?? -1;
  const wentAway = vanished.size === 1 && vanished.has(known[last]) && !lines[last]?.href;
  if (continues && isStill && !isNewPage && wentAway && !indexes.includes(undefined)) standIns.add(known[last]);
  const gone = new Set([...known.keys()].filter((index) => standIns.has(known[index]) && !taken.has(index)));
  return { indexes, continues, gone };
}

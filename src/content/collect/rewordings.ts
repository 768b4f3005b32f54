// A row is still the same row when its price or its "5 minutes ago" has changed. Two rows with one name are not.

import { type Line, lineText } from '../../list/model.ts';
import { groupBy, share } from '../../text/tally.ts';
import { keyOf } from './recognise.ts';

// Enough to reach past what a list's lines all begin with.
const OPENING_WORDS = 6;
// A price, a time, or a state such as "Sold out".
const LONGEST_CHANGING_FIELD = 30;
// A row that only moved to the next page may have a new time and a new count. With more, it is another record.
const MOST_FIELDS_CHANGED = 2;
// Below this share of distinct links, they lead to something that rows have in common, such as an author.
const OWN_LINKS = 0.9;

const hasFigure = (text: string): boolean => /\d/.test(text);
const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);
const handles = new WeakMap<Line, string[]>();

/** Parts of a line that may be enough to know it by, and may outlast a change. */
function handlesOf(line: Line): string[] {
  const known = handles.get(line);
  if (known) return known;
  const words = wordsOf(lineText(line));
  const parts = [
    `${line.elements[0]}`,
    `${line.elements.filter((text) => text && !hasFigure(text))}`,
    `${words.filter((word) => !hasFigure(word))}`,
    ...Array.from({ length: OPENING_WORDS }, (_, at) => `${words.slice(0, at + 1)}`),
  ];
  const made = parts.map((part) => `${line.href} ${part}`);
  handles.set(line, made);
  return made;
}

const changesIn = (a: Line, b: Line): [string, string][] =>
  Array.from({ length: Math.max(a.elements.length, b.elements.length) }, (_, at): [string, string] => [
    a.elements[at] ?? '',
    b.elements[at] ?? '',
  ]).filter(([before, after]) => before !== after);

/** Whether the two texts differ in one short stretch with a figure in it, or in nothing but figures. */
function differsInFigures([before, after]: [string, string]): boolean {
  if (before.replace(/[\d.,]+/g, '') === after.replace(/[\d.,]+/g, '')) return true;
  const [a, b] = [wordsOf(before), wordsOf(after)];
  while (a.length > 0 && a[0] === b[0]) for (const words of [a, b]) words.shift();
  while (a.length > 0 && a.at(-1) === b.at(-1)) for (const words of [a, b]) words.pop();
  const stretches = [a.join(' '), b.join(' ')];
  return stretches.some(hasFigure) && stretches.every(({ length }) => length <= LONGEST_CHANGING_FIELD);
}

function mayBeSame(old: Line, line: Line, isOnward: boolean): boolean {
  if (old.href !== line.href) return false;
  const changes = changesIn(old, line);
  const isSameName = old.elements[0] === line.elements[0];
  if (!isOnward) return (isSameName && line.href !== undefined) || changes.every(differsInFigures);
  return (
    (isSameName || line.href !== undefined) && changes.length <= MOST_FIELDS_CHANGED && changes.every(differsInFigures)
  );
}

/** For each fresh line, the one known line that has its text, or else a handle that only these two have. */
function partnersOf(
  known: Line[],
  fresh: Line[],
  isFree: (index: number) => boolean,
  isOnward: boolean,
): (number | undefined)[] {
  const partners = fresh.map((): number | undefined => undefined);
  const taken = new Set<number>();
  for (const kind of fresh[0] ? handlesOf(fresh[0]).keys() : []) {
    const byHandle = (lines: Line[]) => groupBy(lines.entries(), ([, line]) => handlesOf(line)[kind]);
    const olds = byHandle(known);
    for (const [handle, [mine, rival]] of byHandle(fresh)) {
      const [old, other] = olds.get(handle) ?? [];
      if (!mine || !old || rival || other || partners[mine[0]] !== undefined || taken.has(old[0])) continue;
      const isSame = keyOf(old[1]) === keyOf(mine[1]) || (isFree(old[0]) && mayBeSame(old[1], mine[1], isOnward));
      if (!isSame) continue;
      partners[mine[0]] = old[0];
      taken.add(old[0]);
    }
  }
  return partners;
}

/**
 * The known lines, with the wording that the fresh ones now give them. A line is known by its own link, or else by
 * its neighbours coming again with it. `isOnward` asks for more proof: next week's table has this week's names.
 */
export function reworded(known: Line[], fresh: Line[], isOnward: boolean): Line[] {
  const freshKeys = new Set(fresh.map(keyOf));
  const isGone = known.map((line) => !freshKeys.has(keyOf(line)));
  if (!isGone.includes(true)) return known;
  const partners = partnersOf(known, fresh, (index) => isGone[index] === true, isOnward);
  const hasOwnLinks = [known, fresh].every((lines) => {
    const links = lines.flatMap(({ href }) => href ?? []);
    return new Set(links).size >= OWN_LINKS * links.length;
  });
  const paired = share(partners, (index) => index !== undefined);
  const hasPairedNeighbour = (at: number, index: number): boolean =>
    partners[at - 1] === index - 1 || partners[at + 1] === index + 1;
  const sure = partners.map((index, at) => {
    if (index === undefined || (hasOwnLinks && fresh[at]?.href)) return index;
    const isSure = isOnward
      ? paired < 1 && hasPairedNeighbour(at, index)
      : hasPairedNeighbour(at, index) || (fresh.length > 1 && paired > 0.5);
    return isSure ? index : undefined;
  });

  // Lines that share their name with others are known by their place beside one that is sure.
  const taken = new Set(sure);
  const knownKeys = new Set(known.map(keyOf));
  for (const side of isOnward ? [] : [-1, 1]) {
    for (const at of side < 0 ? fresh.keys() : [...fresh.keys()].reverse()) {
      const index = (sure[at + side] ?? Number.NaN) - side;
      const [old, line] = [known[index], fresh[at]];
      if (!old || !line || sure[at] !== undefined || taken.has(index)) continue;
      const isReworded = isGone[index] && !knownKeys.has(keyOf(line)) && old.elements[0] === line.elements[0];
      if (keyOf(old) !== keyOf(line) && !(isReworded && mayBeSame(old, line, false))) continue;
      sure[at] = index;
      taken.add(index);
    }
  }
  const lines = [...known];
  for (const [at, index] of sure.entries()) {
    if (index !== undefined && isGone[index]) lines[index] = { ...known[index], ...(fresh[at] as Line) };
  }
  return lines;
}

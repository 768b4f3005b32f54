import { groupBy, MOST, mean, NEARLY_ALL, sample, share, sum } from '../../text/tally.ts';
import { attributeOf, boxesBetween, holderOf, lastOf, textOf } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import { announcedCount } from '../partial.ts';
import { isQuantity, OWN_LIST_HEADING, STEPS_HEADING, THINGS_HEADING } from '../wording.ts';
import { type Candidate, MIN_REPEATS } from './candidate.ts';
import type { Likeness } from './likeness.ts';
import { continuesNumbering, hasFirstPlace, readAsSteps } from './numbering.ts';

// Room for a subheading, a remark or an advert, and not for a paragraph of the article.
export const LONGEST_GAP = 160;
const MOST_LEVELS_APART = 5;
// Rows of one list differ in length by less than this factor, on average, from part to part.
const LENGTH_FACTOR = 3;
const BOXES_SEARCHED = 60;
const ROWS_SAMPLED = 20;
const OPENING_CHARS = 20;
const LANDMARK = /^(?:main|article|nav|aside|header|footer)$/;

const firstBox = ({ rows }: Candidate): Box | undefined => rows[0]?.[0];
const rowLength = ({ rows }: Candidate): number => mean(rows, (row) => sum(row, (box) => box.chars));

const linkShare = ({ rows }: Candidate): number =>
  share(sample(rows, ROWS_SAMPLED), ([box]) => box.linkChars > box.chars / 2);

function quantityShare(outline: Outline, { rows }: Candidate): number {
  return share(sample(rows, ROWS_SAMPLED), ([box]) => isQuantity(textOf(outline, box, OPENING_CHARS)));
}

/** The headings that end within `LONGEST_GAP` characters of each other, going back from `box` to `floor`. */
function headingsBefore({ boxes }: Outline, box: Box, floor: number): Box[] {
  const headings: Box[] = [];
  for (let index = box.index - 1; index >= Math.max(floor, box.index - BOXES_SEARCHED); index--) {
    const other = boxes[index];
    if (other?.level && (headings.at(-1) ?? box).from - other.to <= LONGEST_GAP) headings.push(other);
  }
  return headings;
}

/** Whether the heading between two parts only divides a list, where it could also start another. */
function isSubheading(outline: Outline, heading: Box, start: Box): boolean {
  const level = heading.level;
  const above = headingsBefore(outline, start, 0).map((box) => box.level);
  const [nearest = 0] = above;
  if (nearest > level) return false;
  // Subheadings follow the list's own heading closely. With no such heading, each starts a list of its own.
  return above.some((other) => other < level && (other > 1 || nearest === level));
}

/** Whether a box with one of `tags` lies between `box` and `holder`. */
function isInside(box: Box, holder: Box, tags: RegExp): boolean {
  for (let at = box.parent; at && at !== holder; at = at.parent) if (tags.test(at.tag)) return true;
  return false;
}

/** Numbers that start again begin another ranking, except in the stages of one task. */
function startsAnotherRanking(outline: Outline, opening: Candidate, next: Candidate): boolean {
  if (!hasFirstPlace(outline, opening) || !hasFirstPlace(outline, next)) return false;
  const start = firstBox(opening);
  const names = start
    ? [start.parent?.classes ?? '', ...headingsBefore(outline, start, 0).map((box) => textOf(outline, box))]
    : [];
  return !names.some((name) => STEPS_HEADING.test(name) || THINGS_HEADING.test(name)) && !readAsSteps(outline, next);
}

function continues(outline: Outline, parts: Candidate[], next: Candidate, likeness: Likeness): boolean {
  const [opening] = parts;
  const before = parts.at(-1);
  const lastRow = before?.rows.at(-1);
  const start = opening && firstBox(opening);
  const box = firstBox(next);
  if (!opening || !before || !lastRow || !start || !box) return false;
  const last = lastOf(lastRow);
  if (continuesNumbering(before, box)) return true;
  const gap = box.from - last.to;
  if (gap > LONGEST_GAP && !next.table) return false;
  if (last.parent === box.parent || Math.abs(last.depth - box.depth) > 1) return false;
  const holder = holderOf(last, box);
  if (box.depth - holder.depth > MOST_LEVELS_APART || [last, box].some((end) => isInside(end, holder, LANDMARK)))
    return false;
  const [heading] = headingsBefore(outline, box, last.end);
  const headingText = heading ? textOf(outline, heading, LONGEST_GAP) : '';
  if (announcedCount(headingText) === next.rows.length || startsAnotherRanking(outline, opening, next)) return false;
  if (next.table) {
    const [ours, theirs] = [opening.table?.columns?.join(), next.table.columns?.join()];
    if (ours !== undefined && ours === theirs) return gap <= 2 * LONGEST_GAP + ours.length;
    if (theirs !== undefined) return false;
  }
  if (gap > LONGEST_GAP || OWN_LIST_HEADING.test(headingText)) return false;
  const quantities = [quantityShare(outline, before), quantityShare(outline, next)];
  const ratio = rowLength(before) / rowLength(next);
  const isShort = Math.min(before.rows.length, next.rows.length) < MIN_REPEATS;
  if (next.shape === 'records') {
    if (!likeness.isSameRecord(lastRow[0], box)) return false;
  } else if (firstBox(before)?.parent?.classes !== box.parent?.classes) {
    return false;
  }
  if (Math.min(...quantities) >= MOST) return true;
  // Lists inside the items of another are its fields, unless those items are only subheadings.
  if (firstBox(before)?.depth !== box.depth || (!heading && isInside(box, holder, /^li$/))) return false;
  if (!isShort && Math.max(ratio, 1 / ratio) > LENGTH_FACTOR) return false;
  if (!isShort && Math.abs(linkShare(before) - linkShare(next)) > NEARLY_ALL) return false;
  if (!heading) return true;
  return (
    (isShort || Math.max(...quantities) - Math.min(...quantities) <= MOST) && isSubheading(outline, heading, start)
  );
}

/** Whether each part is some fields of a record, as the features under each product's linked name are. */
function areFields(outline: Outline, parts: Candidate[]): boolean {
  const gaps = sample([...parts.keys()].slice(1), ROWS_SAMPLED).map((at) =>
    boxesBetween(outline, parts[at - 1]?.rows.at(-1)?.at(-1)?.end ?? 0, parts[at]?.rows[0]?.[0].index ?? 0),
  );
  const holdsRecord = (gap: Box[]): boolean =>
    gap.some((box) => box.linkChars + box.pictures > 0) || sum(gap, (box) => box.texts) > 2;
  if (parts.length >= MIN_REPEATS && share(gaps, holdsRecord) > MOST) return true;
  if (parts[0]?.shape !== 'records') return false;
  const hasTwins = ({ rows: [first, second] }: Candidate): boolean => first?.[0].classes === second?.[0].classes;
  return parts.every(({ rows }) => rows.length < MIN_REPEATS) && !parts.some(hasTwins);
}

function joined(outline: Outline, parts: Candidate[]): Candidate[] {
  const [first] = parts;
  if (!first || parts.length < 2) return [];
  const isOneCount =
    first.rows[0]?.[0].parent?.tag === 'ol' && attributeOf(firstBox(parts[1] ?? first)?.parent, 'start');
  if (!isOneCount && !first.table?.columns && areFields(outline, parts)) return [];
  const rows = parts.flatMap((part) => part.rows);

  return [
    {
      shape: first.shape,
      rows,
      regularity: sum(parts, (part) => part.regularity * part.rows.length) / rows.length,
      parts: parts.length,
      ...(first.table && { table: { ...first.table, cells: parts.flatMap((part) => part.table?.cells ?? []) } }),
    },
  ];
}

/** The lists that are split across parents, subheadings or adverts, each joined from its parts. */
export function joinParts(outline: Outline, candidates: Candidate[], likeness: Likeness): Candidate[] {
  const families = groupBy(
    candidates.filter(({ family, rows }) => family && rows.length > 0),
    ({ family }) => family,
  );
  return [...families.values()].flatMap((family) => {
    // One record from each of many parents is a field of those parents.
    if (family.every(({ shape, rows }) => shape === 'records' && rows.length === 1)) return [];
    const runs: Candidate[][] = [];
    const open: Candidate[][] = [];
    const endOf = (run: Candidate[] | undefined): number => run?.at(-1)?.rows.at(-1)?.at(-1)?.end ?? 0;
    for (const part of family.sort((a, b) => (firstBox(a)?.index ?? 0) - (firstBox(b)?.index ?? 0))) {
      // A list nested in a run's last part does not end that run.
      let passed: Candidate[] | undefined;
      while (open.length > 0 && endOf(open.at(-1)) <= (firstBox(part)?.index ?? 0)) passed = open.pop();
      const run = passed && continues(outline, passed, part, likeness) ? passed : [];
      if (run.push(part) === 1) runs.push(run);
      open.push(run);
    }
    return runs.flatMap((run) => joined(outline, run));
  });
}

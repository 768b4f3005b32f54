import { commonest, MOST, mean, sample, share } from '../../text/tally.ts';
import { findIn, isHeading, isRow, type Row, textOf } from '../page/boxes.ts';
import { type Box, type Outline, TEXT } from '../page/outline.ts';
import { ADVERT, isBulleted } from '../wording.ts';
import { type Candidate, MIN_REPEATS } from './candidate.ts';
import type { Likeness } from './likeness.ts';

// Bounds the comparisons for each sibling, so that a parent of unlike children costs linear time.
const KINDS_REMEMBERED = 12;
const PAIRS_SAMPLED = 4;
const MOST_SIBLINGS_IN_RECORD = 12;
// Share of records that must go on in the same way for the siblings after them to be theirs.
const STEADY_PATTERN = 0.7;
const PROSE_FACTOR = 4;
const STRIPE = /^$|odd|even|alt|row|item|dark|light|left|right/i;
// Its label, a headline and a line of text.
const MOST_TEXTS_IN_ADVERT = 3;
const LONGEST_ADVERT_LABEL = 14;
const BULLET_CHARS = 3;

const isList = (box: Box): boolean => /^(?:ul|ol|menu)$/.test(box.tag) || box.role === 'list';
const isItem = (box: Box): boolean => box.tag === 'li' || /^(?:listitem|treeitem|option)$/.test(box.role);

function regularityOf(boxes: Box[], likeness: Likeness): number {
  const some = sample(boxes, PAIRS_SAMPLED);
  return some.length < 2
    ? 1
    : mean(
        some.map((box, at) => likeness.of(box, some.at(at - 1) ?? box)),
        Number,
      );
}

function sortIntoKinds(boxes: Box[], likeness: Likeness): Row[] {
  const kinds: Row[] = [];
  const recent: Row[] = [];
  for (const box of boxes) {
    const fits = (kind: Row): boolean =>
      likeness.isSameRecord(kind.at(-1) ?? kind[0], box) || (kind.length > 1 && likeness.isSameRecord(kind[0], box));
    const at = recent.findIndex(fits);
    const known = at < 0 ? undefined : recent.splice(at, 1)[0];
    const kind: Row = known ?? [box];
    if (known) known.push(box);
    else kinds.push(kind);
    if (recent.unshift(kind) > KINDS_REMEMBERED) recent.pop();
  }
  return kinds;
}

/** An item, with any list that was put straight after it instead of inside it. */
function itemRows(children: Box[]): Row[] {
  const rows: Row[] = [];
  for (const child of children) {
    if (isItem(child)) rows.push([child]);
    else if (isList(child)) rows.at(-1)?.push(child);
  }
  // An item that is only a heading names the group of items after it, and one that is only a button loads more.
  const isSubheading = ([box]: Row): boolean =>
    box.role === 'separator' ||
    box.children.some((child) => (child.level > 0 || child.tag === 'button') && child.chars === box.chars);
  return share(rows, isSubheading) < MOST ? rows.filter((row) => !isSubheading(row)) : rows;
}

/** Terms with their descriptions. Several terms in a row share one. */
function definitionRows(children: Box[]): Row[] {
  const rows: Row[] = [];
  for (const child of children) {
    const row = rows.at(-1);
    if (child.tag === 'dt' && row?.at(-1)?.tag !== 'dt') rows.push([child]);
    else if (child.tag === 'dt' || child.tag === 'dd') row?.push(child);
  }
  return rows;
}

/** Records that each start at one of `leaders` and take in the siblings up to the next, if they all go on alike. */
function spanningRows(leaders: Box[], siblings: Box[], places: Map<Box, number>): Row[] | undefined {
  const starts = leaders.map((leader) => places.get(leader) ?? 0);
  const reach = (start: number, end = siblings.length): Box[] =>
    siblings.slice(start, Math.min(end, start + MOST_SIBLINGS_IN_RECORD));
  const rows = starts.map((start, at) => reach(start, starts[at + 1])).filter(isRow);
  const closed = rows.slice(0, -1);

  const follower = commonest(closed.map((row) => row[1]?.style));
  if (!follower || share(closed, (row) => row[1]?.style === follower) < STEADY_PATTERN) return undefined;
  const usual = commonest(closed.map((row) => row.length)) ?? 0;
  if (usual >= MOST_SIBLINGS_IN_RECORD || share(closed, (row) => Math.abs(row.length - usual) <= 1) < STEADY_PATTERN) {
    return undefined;
  }
  // Nothing closes the last record, so it takes only what the others have.
  const members = new Set(closed.flat().map((box) => box.style));
  const last = rows.at(-1) ?? [];
  const stranger = last.findIndex((box, at) => at >= usual || !members.has(box.style));
  return [...closed, stranger < 0 ? last : last.slice(0, stranger)].filter(isRow);
}

/** A grid's bare cells are all built alike, but their classes take turns, and each turn is a record. */
function leadersOf(kind: Row): Box[] {
  const { classes } = kind[0];
  const period = kind.findIndex((box, at) => at > 0 && box.classes === classes);
  const takeTurns =
    period > 1 &&
    kind.length >= MIN_REPEATS * period &&
    kind.every((box, at) => box.texts === 1 && box.classes === kind[at % period]?.classes && !STRIPE.test(box.classes));
  return takeTurns ? kind.filter((_, at) => at % period === 0) : kind;
}

/** Paragraphs all look alike, so a list of them ends at a heading, or where its bullets do. */
function paragraphRuns(outline: Outline, paragraphs: Box[], siblings: Box[], places: Map<Box, number>): Box[][] {
  const hasBullet = (box: Box): boolean => isBulleted(textOf(outline, box, BULLET_CHARS));
  const runs: Box[][] = [];
  for (const [at, box] of paragraphs.entries()) {
    const before = paragraphs[at - 1];
    const between = before ? siblings.slice((places.get(before) ?? 0) + 1, places.get(box)) : [];
    if (!before || hasBullet(before) !== hasBullet(box) || between.some(isHeading)) runs.push([]);
    runs.at(-1)?.push(box);
  }
  return runs.map((run) => {
    // The prose that leads into short lines, and away from them, is not among them.
    const usual = run.map(({ chars }) => chars).sort((a, b) => a - b)[run.length >> 1] ?? 0;
    const isLine = (box: Box): boolean => box.chars < PROSE_FACTOR * usual && !textOf(outline, box).endsWith(':');
    return run.slice(run.findIndex(isLine), run.findLastIndex(isLine) + 1);
  });
}

function repeatedRecords(outline: Outline, children: Box[], likeness: Likeness): Candidate[] {
  const elements = children.filter((child) => child.tag !== TEXT);
  const places = new Map<Box, number>();
  for (const child of children) places.set(child, places.size);
  const taken = new Set<Box>();
  const candidates: Candidate[] = [];
  for (const kind of sortIntoKinds(elements, likeness)) {
    const first = kind[0];
    if (share(kind, (box) => taken.has(box)) > MOST) continue;
    // A list that recurs through an article starts no record.
    const spanning =
      kind.length >= MIN_REPEATS && !isList(first) ? spanningRows(leadersOf(kind), children, places) : undefined;
    for (const box of spanning?.flat() ?? []) taken.add(box);
    if (!spanning && first.tag === 'p') {
      for (const run of paragraphRuns(outline, kind, children, places)) {
        if (run.length >= MIN_REPEATS)
          candidates.push({ shape: 'records', rows: run.map((box) => [box]), regularity: regularityOf(run, likeness) });
      }
      continue;
    }
    // Plain cells repeat in every record, so only richer boxes are sought in other parents.
    const isRich = !spanning && mean(kind, (box) => box.texts + Math.min(1, box.pictures)) >= 2;
    if (kind.length < MIN_REPEATS && !isRich) continue;
    // The header of a table that is made of boxes.
    if (kind.length > MIN_REPEATS && /head/i.test(first.classes) && !/head/i.test(kind[1]?.classes ?? '')) kind.shift();
    candidates.push({
      shape: 'records',
      rows: spanning ?? kind.map((box) => [box]),
      regularity: regularityOf(kind, likeness),
      ...(isRich && { family: `${first.depth} ${first.style}` }),
    });
  }
  return candidates;
}

/** The lists among the children of `parent`, and groups too small to be one until joined with others. */
export function siblingCandidates(outline: Outline, parent: Box, likeness: Likeness): Candidate[] {
  const isAdvert = (box: Box): boolean => {
    const label = box.texts <= MOST_TEXTS_IN_ADVERT && findIn(outline, [box], (inner) => inner.tag === TEXT);
    return !!label && label.chars <= LONGEST_ADVERT_LABEL && ADVERT.test(textOf(outline, label));
  };
  const children = parent.children.filter((child) => child.chars > 0 && !isAdvert(child));
  const items = itemRows(children);
  const rows = items.length > 0 ? items : definitionRows(children);
  const first = rows[0]?.[0];
  if (!first) return children.length > 0 ? repeatedRecords(outline, children, likeness) : [];
  return [{ shape: 'items', rows, regularity: 1, family: `${parent.tag} ${first.tag}` }];
}

import { headingLevel, isRow, type Row, textOf } from '../page/boxes.ts';
import { type Box, type Outline, TEXT } from '../page/outline.ts';
import { commonest, mean, sample, share, sum } from '../tally.ts';
import { isBulleted } from '../wording.ts';
import { type Candidate, MIN_REPEATS } from './candidate.ts';
import type { Likeness } from './likeness.ts';

// Bounds the comparisons for each sibling, so that a parent of unlike children costs linear time.
const KINDS_REMEMBERED = 12;
const PAIRS_SAMPLED = 8;
const MOST_SIBLINGS_IN_RECORD = 12;
// Share of records that must go on in the same way for the siblings after them to be theirs.
const STEADY_PATTERN = 0.7;
const PROSE_FACTOR = 4;
const ADVERT = /^(?:ads?|advert(?:isement)?|sponsored|anzeige|werbung|publicidade?|publicité|anúncio|реклама|広告)$/i;

const isList = (box: Box): boolean => /^(?:ul|ol|menu)$/.test(box.tag) || box.role === 'list';
export const isItem = (box: Box): boolean => box.tag === 'li' || /^(?:listitem|treeitem|option)$/.test(box.role);
const firstClass = (box: Box): string => box.classes.split(/\s/, 1)[0] ?? '';

export function regularityOf(boxes: Box[], likeness: Likeness): number {
  const some = sample(boxes, PAIRS_SAMPLED);
  return some.length < 2
    ? 1
    : sum([...some.entries()], ([at, box]) => likeness.of(box, some.at(at - 1) ?? box)) / some.length;
}

function sortIntoKinds(boxes: Box[], likeness: Likeness): Row[] {
  const kinds: Row[] = [];
  const recent: Row[] = [];
  for (const box of boxes) {
    const fits = (kind: Row): boolean =>
      likeness.isSameRecord(kind.at(-1) ?? kind[0], box) || (kind.length > 1 && likeness.isSameRecord(kind[0], box));
    const at = recent.findIndex(fits);
    const [known] = at < 0 ? [] : recent.splice(at, 1);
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
  // An item that is only a heading names the group of items after it.
  const isSubheading = ([box]: Row): boolean =>
    box.role === 'separator' || box.children.some((child) => headingLevel(child) > 0 && child.chars === box.chars);
  return share(rows, isSubheading) < 0.5 ? rows.filter((row) => !isSubheading(row)) : rows;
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
  const nameOf = (box: Box | undefined): string => (box ? `${box.tag}.${firstClass(box)}` : '');
  const follower = commonest(closed.map((row) => nameOf(row[1])));
  if (!follower || share(closed, (row) => nameOf(row[1]) === follower) < STEADY_PATTERN) return undefined;
  const usual = commonest(closed.map((row) => row.length)) ?? 0;
  if (usual >= MOST_SIBLINGS_IN_RECORD || share(closed, (row) => Math.abs(row.length - usual) <= 1) < STEADY_PATTERN) {
    return undefined;
  }
  // Nothing closes the last record, so it takes only what the others have.
  const members = new Set(closed.flat().map(nameOf));
  const last = rows.at(-1) ?? [];
  const stranger = last.findIndex((box, at) => at >= usual || !members.has(nameOf(box)));
  return [...closed, stranger < 0 ? last : last.slice(0, stranger)].filter(isRow);
}

/** Paragraphs all look alike, so a list of them ends at a heading, or where its bullets do. */
function paragraphRuns(outline: Outline, paragraphs: Box[], siblings: Box[], places: Map<Box, number>): Box[][] {
  const hasBullet = (box: Box): boolean => isBulleted(textOf(outline, box, 3));
  const runs: Box[][] = [];
  for (const [at, box] of paragraphs.entries()) {
    const before = paragraphs[at - 1];
    const between = before ? siblings.slice((places.get(before) ?? 0) + 1, places.get(box)) : [];
    if (!before || hasBullet(before) !== hasBullet(box) || between.some(headingLevel)) runs.push([]);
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
  const places = new Map(children.map((child, at) => [child, at]));
  const taken = new Set<Box>();
  const candidates: Candidate[] = [];
  for (const kind of sortIntoKinds(elements, likeness)) {
    const [first] = kind;
    if (share(kind, (box) => taken.has(box)) > 0.5) continue;
    // A list that recurs through an article starts no record.
    const spanning = kind.length >= MIN_REPEATS && !isList(first) ? spanningRows(kind, children, places) : undefined;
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
    candidates.push({
      shape: 'records',
      rows: spanning ?? kind.map((box) => [box]),
      regularity: regularityOf(kind, likeness),
      ...(isRich && { family: `${first.depth} ${first.tag}.${firstClass(first)}` }),
    });
  }
  return candidates;
}

/** The lists among the children of `parent`, and groups too small to be one until joined with others. */
export function siblingCandidates(outline: Outline, parent: Box, likeness: Likeness): Candidate[] {
  const children = parent.children.filter(
    (child) => child.chars > 0 && !(child.chars < 15 && ADVERT.test(textOf(outline, child))),
  );
  const items = itemRows(children);
  const rows = items.length > 0 ? items : definitionRows(children);
  const first = rows[0]?.[0];
  if (!first) return children.length > 0 ? repeatedRecords(outline, children, likeness) : [];
  const leaders = rows.map(([box]) => box);
  return [{ shape: 'items', rows, regularity: regularityOf(leaders, likeness), family: `${parent.tag} ${first.tag}` }];
}

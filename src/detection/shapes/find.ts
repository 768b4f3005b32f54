import { NEARLY_ALL, share } from '../../text/tally.ts';
import type { Row } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import type { TreeSimilarity } from '../tree-match.ts';
import type { Candidate } from './candidate.ts';
import { withDescriptionsFolded } from './descriptions.ts';
import { withoutFramingRecords } from './framing.ts';
import { joinParts } from './join.ts';
import { createLikeness } from './likeness.ts';
import { brokenLines } from './line-breaks.ts';
import { sectionCandidates } from './sections.ts';
import { siblingCandidates } from './siblings.ts';
import { withoutSubheadings } from './subheadings.ts';
import { isTable, tableCandidate, tableRows } from './tables.ts';
import { thingsCandidates } from './things.ts';

const SHORTEST_CATALOGUE = 8;
const LONGEST_ENTRY = 800;
const LEAST_REGULARITY = 0.7;

/** A long run of short, linked or pictured records: whatever repeats inside one of them is only its fields. */
function isCatalogue({ rows, regularity, table }: Candidate): boolean {
  const isEntry = ([box]: Row): boolean =>
    box.chars < LONGEST_ENTRY && (table !== undefined || box.linkChars + box.pictures > 0);
  return rows.length >= SHORTEST_CATALOGUE && regularity > LEAST_REGULARITY && share(rows, isEntry) > NEARLY_ALL;
}

/**
 * Every way of reading part of the outline as a list. They overlap, and some are too short; ranking chooses among them.
 * Only a thorough search looks inside the entries of a catalogue.
 */
export function findCandidates(
  outline: Outline,
  count: number | undefined,
  similarity: TreeSimilarity,
  isThorough: boolean,
): Candidate[] {
  const likeness = createLikeness(similarity);
  const found: Candidate[] = [];
  const readAsTable = new Set<Box | undefined>();
  const entries = new Set<Box>();
  let entry: Box | undefined;
  function add(candidate: Candidate | undefined): void {
    if (!candidate) return;
    found.push(
      withoutSubheadings(outline, withDescriptionsFolded(outline, withoutFramingRecords(outline, candidate, count))),
    );
    if (isThorough || !isCatalogue(candidate)) return;
    for (const [box] of candidate.rows) if (box.chars < LONGEST_ENTRY) entries.add(box);
  }
  for (const box of outline.boxes) {
    if (box.chars === 0 || box.children.length === 0) continue;
    // An entry's own children are still searched: it may be one row of a grid, or hold one part of a table.
    if (entry && box.index < entry.end && box.chars < entry.chars && !isTable(box)) continue;
    if (entries.has(box)) entry = box;
    if (readAsTable.has(box)) continue;
    const table = isTable(box) ? tableCandidate(outline, box) : undefined;
    add(table);
    if (table) for (const row of tableRows(outline, box)) readAsTable.add(row).add(row.parent);
    if (table || (box.texts === 1 && box.children[0]?.tag !== 'li')) continue;
    for (const candidate of siblingCandidates(outline, box, likeness)) add(candidate);
    add(brokenLines(outline, box));
  }
  return [
    ...found,
    ...joinParts(outline, found, likeness),
    ...thingsCandidates(outline, found),
    ...sectionCandidates(outline, count),
  ];
}

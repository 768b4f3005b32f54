import type { Box, Outline } from '../page/outline.ts';
import type { TreeSimilarity } from '../tree-match.ts';
import { type Candidate, MIN_REPEATS } from './candidate.ts';
import { joinParts } from './join.ts';
import { createLikeness } from './likeness.ts';
import { brokenLines } from './line-breaks.ts';
import { sectionCandidates } from './sections.ts';
import { siblingCandidates } from './siblings.ts';
import { isTable, tableCandidate } from './tables.ts';

/** Markup that calls itself a list is believed with two rows. */
function hasEnoughRows({ shape, rows, table }: Candidate): boolean {
  return rows.length >= (shape === 'items' || table?.columns ? 2 : MIN_REPEATS);
}

/** Every way of reading part of the outline as a list. They overlap; ranking chooses among them. */
export function findCandidates(outline: Outline, count: number | undefined, similarity: TreeSimilarity): Candidate[] {
  const likeness = createLikeness(similarity);
  const found: Candidate[] = [];
  const readAsTable = new Set<Box | undefined>();
  for (const box of outline.boxes) {
    if (box.chars === 0 || box.children.length === 0 || readAsTable.has(box)) continue;
    const table = isTable(box) ? tableCandidate(outline, box) : undefined;
    if (table) {
      found.push(table);
      for (const row of table.rows.flat()) readAsTable.add(row).add(row.parent);
      continue;
    }
    if (box.texts === 1 && box.children[0]?.tag !== 'li' && !box.children[0]?.pictures) continue;
    for (const candidate of siblingCandidates(outline, box, likeness)) found.push(candidate);
    const lines = brokenLines(outline, box);
    if (lines) found.push(lines);
  }
  return [...found, ...joinParts(outline, found, likeness), ...sectionCandidates(outline, count)].filter(hasEnoughRows);
}

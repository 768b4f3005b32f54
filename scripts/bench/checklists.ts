// Ticks lines of one labelled list into a checklist that other kinds of list share, and looks for them in its partner.
import { join } from 'node:path';
import { findTicks, isTicked, readTickable } from '../../src/analysis/ticks.ts';
import { withChangedLines } from '../../src/collection/checklists/change.ts';
import { emptyChecklist } from '../../src/collection/checklists/new-checklist.ts';
import { planTick } from '../../src/collection/checklists/steps.ts';
import type { SavedList, WebList } from '../../src/list/model.ts';
import { sample } from '../../src/text/tally.ts';
import { type Alignment, labelledFolder, loadAlignments, rounded } from './lists-data.ts';

const LINES_TICKED = 8;
const LONGEST_LIST = 400;
// Four pairs of lists share a checklist. They are far apart in the files, and so of different kinds.
const PAIRS_IN_CHECKLIST = 4;

const folder = labelledFolder();
const alignments = [folder, join(folder, '../records')]
  .flatMap(loadAlignments)
  .filter(({ a, b }) => Math.max(a.lines.length, b.lines.length) <= LONGEST_LIST)
  .map((each, at) => ({ ...each, a: { ...each.a, id: `a${at}` }, b: { ...each.b, id: `b${at}` } }));

const linesToTick = ({ a, unlabelled }: Alignment): number[] =>
  sample(
    [...a.lines.keys()].filter((line) => !unlabelled.a.includes(line)),
    Math.min(LINES_TICKED, a.lines.length >> 1),
  );

function tickAll(checklist: SavedList, list: WebList, lines: number[]): SavedList {
  const tickable = readTickable(list, {});
  return lines.reduce((before, line) => {
    const change = planTick({ tickable, line, checklist: before, options: {} });
    const added = change.corrections.added.map(({ correction }) => correction);
    return { ...withChangedLines(before, change), corrections: [...(before.corrections ?? []), ...added] };
  }, checklist);
}

const counts = { ticks: 0, held: 0, neighbours: 0, partners: 0, found: 0, doubtful: 0, wrong: 0 };
const checklists = Math.ceil(alignments.length / PAIRS_IN_CHECKLIST);
for (let turn = 0; turn < checklists; turn++) {
  const sharing = alignments.filter((_, at) => at % checklists === turn);
  const checklist = sharing.reduce((all, each) => tickAll(all, each.a, linesToTick(each)), emptyChecklist(''));
  for (const alignment of sharing) {
    const { a, b, pairs, unlabelled } = alignment;
    const ticked = linesToTick(alignment);
    const { firstLines } = readTickable(a, {});
    const meant = (line: number): boolean => ticked.some((each) => firstLines[each] === firstLines[line]);
    const own = findTicks(a, checklist, {});
    counts.ticks += ticked.length;
    counts.held += ticked.filter((line) => isTicked(own[line])).length;
    counts.neighbours += own.filter((tick, line) => isTicked(tick) && !meant(line)).length;
    const partners = new Set(pairs.flatMap(([ours, theirs]) => (meant(ours) ? theirs : [])));
    findTicks(b, checklist, {}).forEach((tick, line) => {
      if (unlabelled.b.includes(line)) return;
      if (!partners.has(line)) counts.wrong += Number(isTicked(tick));
      else {
        counts.partners++;
        if (tick) counts[tick.doubtful ? 'doubtful' : 'found']++;
      }
    });
  }
}
console.table({
  'ticks made': counts.ticks,
  'still shown in their own list': counts.held,
  'other lines of that list shown as ticked': counts.neighbours,
  'labelled partners in the other list': counts.partners,
  'share of those shown as ticked': rounded(counts.found / counts.partners),
  'share of those shown as doubtful': rounded(counts.doubtful / counts.partners),
  'share of ticks there that the labels deny': rounded(counts.wrong / (counts.found + counts.wrong)),
});

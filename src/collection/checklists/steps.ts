import { isTicked } from '../../analysis/ticks.ts';
import { asCaptured } from '../../analysis/versions.ts';
import { correctionOf, tiedTo } from '../../list/corrections.ts';
import { linesMissingFrom, type PlacedLine } from '../../list/missing-lines.ts';
import { type Correction, type Line, lineText, type SavedList } from '../../list/model.ts';
import { widthOf } from '../../list/trim.ts';
import { findRulings } from '../../similarity/corrections/between.ts';
import { NamedLines } from '../../similarity/corrections/named-lines.ts';
import type { PairOptions } from '../../similarity/options.ts';
import { prepareList } from '../../similarity/prepare.ts';
import type { StoredCorrection } from '../../storage/corrections.ts';
import { type ChecklistChange, linesAfter } from './change.ts';
import { linesOfItem, type Target } from './item-lines.ts';
import { tickedLine } from './ticked-line.ts';

export interface Step extends Target {
  checklist: SavedList;
  options: PairOptions;
}

// A line resembles a few others at most, so this only bounds the loop.
const MOST_LOOK_ALIKES = 20;

const placed = (lines: readonly Line[], places: readonly number[]): PlacedLine[] =>
  places.flatMap((at) => (lines[at] ? { line: lines[at], at } : []));

function changeOf({ checklist }: Step, parts: Partial<ChecklistChange> = {}): ChecklistChange {
  return { checklistId: checklist.id, added: [], removed: [], corrections: { added: [], removed: [] }, ...parts };
}

const keptBy = ({ id }: { id?: string }, corrections: readonly Correction[]): StoredCorrection[] =>
  corrections.map((correction) => ({ listId: id, correction }));

const linesOfTarget = ({ tickable: { firstLines }, line }: Target): number[] =>
  [...firstLines.keys()].filter((each) => firstLines[each] === firstLines[line]);

/** The checklist keeps it alone, so that ticking never changes the list that is ticked. */
function rulingOn({ tickable: { list } }: Target, line: number, inChecklist: Line, same: boolean): Correction {
  const text = lineText(inChecklist);
  // Its text serves for its name, which spares reading a long checklist again.
  return tiedTo(correctionOf({ text, name: text }, new NamedLines(list).describe(line), same), list);
}

const partFrom = (target: Target, inChecklist: Line): Correction[] =>
  linesOfTarget(target).map((line) => rulingOn(target, line, inChecklist, false));

/** What was said before of the target and these lines of the checklist, and `same` now contradicts. */
function contradicted(step: Step, checklist: SavedList, places: number[], same: boolean): StoredCorrection[] {
  const { list } = step.tickable;
  const own = linesOfTarget(step);
  const opposite = ({ corrections = [] }: typeof list): Correction[] =>
    corrections.filter((each) => each.same !== same);
  const [ofList, ofChecklist] = [list.id === undefined ? [] : opposite(list), opposite(checklist)];
  return findRulings(
    { named: new NamedLines(list), corrections: ofList },
    { named: new NamedLines(checklist), corrections: ofChecklist },
  )
    .filter(({ linesA, linesB }) => linesA.some((a) => own.includes(a)) && linesB.some((b) => places.includes(b)))
    .flatMap(({ correction }) => keptBy(ofList.includes(correction) ? list : checklist, [correction]));
}

/** The target's lines that the checklist came with and has lost, so that ticking again brings back a date or rating. */
function formerLines(step: Step): PlacedLine[] {
  const { checklist, options } = step;
  const captured = asCaptured(checklist);
  const hasLostColumns = checklist.lines.length > 0 && widthOf(captured.lines) > widthOf(checklist.lines);
  const lost = hasLostColumns ? [] : linesMissingFrom(checklist.lines, captured.lines);
  if (lost.length === 0) return [];
  const whole = { ...checklist, lines: [...checklist.lines, ...lost.map(({ line }) => line)] };
  const prepared = prepareList(whole, options);
  if (!isTicked(step.tickable.ticksIn(prepared)[step.line])) return [];
  return linesOfItem(step, whole, prepared).flatMap((place) => lost[place - checklist.lines.length] ?? []);
}

/** Adds the item, and ties its line to the target: whatever the checklist gains later, that tick stays, and on no neighbour. */
export function planTick(step: Step): ChecklistChange {
  const { tickable, line, checklist, options } = step;
  if (isTicked(tickable.ticksIn(prepareList(checklist, options))[line])) return changeOf(step);
  const added = formerLines(step);
  const first = added[0] ?? { line: tickedLine(tickable, line, checklist), at: checklist.lines.length };
  if (added.length === 0) added.push(first);
  const after = { ...checklist, lines: linesAfter(checklist.lines, { added, removed: [] }) };
  const corrections = {
    added: keptBy(checklist, [rulingOn(step, line, first.line, true)]),
    removed: contradicted(step, after, [after.lines.indexOf(first.line)], true),
  };
  return changeOf(step, { added, corrections });
}

/** Removes the item's lines. A look-alike that would tick the target in their place is kept, and parted from it. */
export function planUntick(step: Step): ChecklistChange {
  const { tickable, line, checklist, options } = step;
  const prepared = prepareList(checklist, options);
  if (!isTicked(tickable.ticksIn(prepared)[line])) return changeOf(step);
  const removed = placed(checklist.lines, linesOfItem(step, checklist, prepared));
  const lines = linesAfter(checklist.lines, { added: [], removed });
  const gone = new Set(
    linesMissingFrom(
      lines,
      removed.map(({ line }) => line),
    ).map(({ line }) => lineText(line)),
  );
  const { corrections = [] } = checklist;
  const kept = corrections.filter((correction) => !gone.has(correction.line));

  const rest = prepareList({ ...checklist, lines }, options);
  const parted: Correction[] = [];
  for (let round = 0; round < MOST_LOOK_ALIKES; round++) {
    const tick = tickable.ticksIn({ ...rest, corrections: [...kept, ...parted] })[line];
    const lookAlike = tick && lines[tick.line];
    if (!lookAlike) break;
    parted.push(...partFrom(step, lookAlike));
  }
  const stale = keptBy(
    checklist,
    corrections.filter((correction) => gone.has(correction.line)),
  );
  return changeOf(step, { removed, corrections: { added: keptBy(checklist, parted), removed: stale } });
}

/** The user's answer on whether the checklist's line that reads `text` is the target's item. No line is added or removed. */
export function planAnswer(step: Step, text: string, same: boolean): ChecklistChange | undefined {
  const { checklist, line, options } = step;
  const places = linesOfItem(step, checklist, prepareList(checklist, options));
  const lines = placed(checklist.lines, places).map((each) => each.line);
  const asked = lines.find((each) => lineText(each) === text);
  if (!asked) return undefined;
  const rulings = same ? [rulingOn(step, line, asked, true)] : lines.flatMap((each) => partFrom(step, each));
  const corrections = { added: keptBy(checklist, rulings), removed: contradicted(step, checklist, places, same) };
  return changeOf(step, { corrections });
}

import { best, commonest, groupBy, MOST, NEARLY_ALL, share } from '../../text/tally.ts';
import {
  areAdjacent,
  boxesBetween,
  findIn,
  isBold,
  isHeading,
  isRow,
  type Row,
  textOf,
  WRAPPING_BOXES,
} from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import { splitNumber, splitRank } from '../rank.ts';
import { FRAMING_HEADING } from '../wording.ts';
import { type Candidate, MIN_REPEATS, type Shape } from './candidate.ts';
import { withoutFraming } from './framing.ts';

/** A block that may open an item of an article. */
interface Lead {
  box: Box;
  /** A heading's level; bold and plain paragraphs come below all headings. */
  level: number;
  text: string;
  number: number | undefined;
  /** Where its section ends: the index of the next lead that is as high. */
  end: number;
  /** The higher lead whose section it is in. */
  above?: Lead;
}

const BOLD = 7;
const PLAIN = 8;
const LONGEST_HEADING = 160;
// Authors skip or repeat a number now and then.
const LARGEST_STEP = 2;
const OPEN_COUNTS = 6;
// A full stop or a colon may stand outside the bold type.
const MOSTLY_BOLD = 0.9;
const LONGEST_NUMBER = 4;
// Sections that agree only in having no link and no picture are half as alike.
const PLAIN_LIKENESS = 0.5;

function leadOf(outline: Outline, box: Box, next: Box | undefined): Lead | undefined {
  const heading = box.level;
  if (box.chars === 0 || !(heading || box.isBlock)) return undefined;
  const isParagraph =
    !/^(?:li|t[dh]|dt)$/.test(box.tag) && !box.children.some((child) => child.isBlock && child.chars > 0);
  if (!heading && (!isParagraph || box.parent?.level)) return undefined;
  const text = textOf(outline, box, LONGEST_HEADING);
  const bold = findIn(
    outline,
    [box],
    (inner) => isBold(inner) && inner.chars >= MOSTLY_BOLD * box.chars,
    WRAPPING_BOXES,
  );
  const level = heading || (bold && box.chars < LONGEST_HEADING ? BOLD : PLAIN);
  const standsOverHeading = box.chars < LONGEST_NUMBER && next && findIn(outline, [next], isHeading, WRAPPING_BOXES);
  const number = (level < PLAIN || standsOverHeading ? splitNumber : splitRank)(text).rank;
  return level < PLAIN || number !== undefined ? { box, level, text, number, end: outline.boxes.length } : undefined;
}

function leadsOf(outline: Outline): Lead[] {
  const leads: Lead[] = [];
  const open: Lead[] = [];
  for (const box of outline.boxes) {
    const lead = leadOf(outline, box, outline.boxes[box.end]);
    if (!lead || box.index < (leads.at(-1)?.box.end ?? 0)) continue;
    // A number that stands alone belongs to the heading after it, which therefore does not end its section.
    const previous = leads.at(-1);
    if (
      previous?.number !== undefined &&
      previous.box.chars <= LONGEST_NUMBER &&
      areAdjacent(previous.box, box) &&
      lead.number === undefined
    ) {
      previous.level = Math.min(previous.level, lead.level);
      continue;
    }
    for (let top = open.at(-1); top && top.level >= lead.level; top = open.at(-1)) {
      top.end = box.index;
      open.pop();
    }
    lead.above = open.at(-1);
    open.push(lead);
    leads.push(lead);
  }
  return leads;
}

/** For each lead, the widest box that holds it and neither of its neighbours. */
function wrappersOf(leads: Lead[]): Box[] {
  return leads.map(({ box }, at) => {
    const from = leads[at - 1]?.box.index ?? -1;
    const to = leads[at + 1]?.box.index ?? Number.POSITIVE_INFINITY;
    let wrapper = box;
    while (wrapper.parent && wrapper.parent.index > from && wrapper.parent.end <= to) wrapper = wrapper.parent;
    return wrapper;
  });
}

/** Whether every lead has a box of its own that holds its whole item, as a card or a section element does. */
function areWrapped(leads: Lead[], wrappers: Box[]): boolean {
  const isOfOneKind = wrappers.every(({ tag, depth }) => tag === wrappers[0]?.tag && depth === wrappers[0].depth);
  const isClose = ([at, wrapper]: [number, Box]): boolean =>
    wrapper.chars > (leads[at]?.box.chars ?? 0) && (wrappers[at + 1]?.from ?? 0) - wrapper.to < wrapper.chars / 2;
  return isOfOneKind && share([...wrappers.entries()], isClose) >= NEARLY_ALL;
}

/** Each lead with what follows it. */
function runningRows(outline: Outline, leads: Lead[], wrappers: Box[]): Row[] {
  // Numbered paragraphs that follow each other directly own no other text, so the last owns none either.
  const areBare = leads.slice(1).every(({ box }, at) => areAdjacent(leads[at]?.box ?? box, box));
  return leads
    .map(({ box, end }, at) => {
      const limit = leads[at + 1]?.box.index ?? wrappers[at]?.parent?.end ?? end;
      return boxesBetween(outline, box.index, areBare ? box.end : Math.max(box.end, Math.min(end, limit)));
    })
    .filter(isRow);
}

function candidateOf(outline: Outline, leads: Lead[], shape: Shape, regularity: number): Candidate {
  const wrappers = wrappersOf(leads);
  if (!areWrapped(leads, wrappers)) return { shape, regularity, rows: runningRows(outline, leads, wrappers) };
  // A bare number in a box of its own, like a forum post's, is a field of a record and heads nothing.
  const areHeaded = leads.some(({ level, text }) => level < BOLD || splitNumber(text).text !== '');
  return { shape: areHeaded ? shape : 'records', regularity, rows: wrappers.map((wrapper) => [wrapper]) };
}

/** Runs of leads whose numbers count up or down. Counts may be nested or interleaved. */
function countingRuns(leads: Lead[]): Lead[][] {
  const runs: Lead[][] = [];
  for (const lead of leads) {
    const fitOfRun = (run: Lead[]): number => {
      const [first] = run;
      const last = run.at(-1);
      if (!first || !last) return 0;
      const step = (lead.number ?? 0) - (last.number ?? 0);
      const direction = Math.sign((last.number ?? 0) - (first.number ?? 0)) || Math.sign(step);
      const isKin = lead.level === last.level && Math.abs(lead.box.depth - last.box.depth) <= 2;
      if (step * direction === 1)
        return isKin ? 3 : Number(Math.max(lead.level, last.level) < PLAIN || lead.box.parent === last.box.parent);
      const isTie = step === 0 && (run.length > 1 || lead.box.parent === last.box.parent);
      return isKin && (isTie || (step * direction === LARGEST_STEP && run.length > 1)) ? 2 : 0;
    };
    const run = best(runs.slice(-OPEN_COUNTS).reverse(), fitOfRun);
    if (run && fitOfRun(run) > 0) {
      run.push(lead);
      runs.push(...runs.splice(runs.lastIndexOf(run), 1));
    } else {
      runs.push([lead]);
    }
  }
  return runs.filter((run) => new Set(run.map((lead) => lead.number)).size >= Math.max(MIN_REPEATS, run.length / 2));
}

/** What a section has, in a form that its fellow items share and an article's other sections do not. */
function makeUp(outline: Outline, { box, end }: Lead): string {
  const body = boxesBetween(outline, box.end, Math.min(end, box.parent?.parent?.end ?? end));
  return `${box.linkChars > 0} ${body.some((part) => part.pictures > 0)}`;
}

/** Which sections have the usual make-up, what share they are, and whether it has a link or a picture. */
function makeUpsOf(outline: Outline, leads: Lead[]): { areUsual: boolean[]; steadiness: number; isRich: boolean } {
  const makeUps = leads.map((lead) => makeUp(outline, lead));
  const usual = commonest(makeUps) ?? '';
  const areUsual = makeUps.map((other) => other === usual);
  return { areUsual, steadiness: share(areUsual, Boolean), isRich: usual.includes('true') };
}

/** Drops the headings that open and close an article, and those at either end that are unlike the items. */
function itemsAmong(outline: Outline, leads: Lead[], count: number | undefined): Lead[] {
  if (leads.length === count) return leads;
  const items = withoutFraming(outline, leads, ({ box }) => box);
  if (items.length === count) return items;
  const { areUsual, steadiness, isRich } = makeUpsOf(outline, items);
  return steadiness > MOST && isRich ? items.slice(areUsual.indexOf(true), areUsual.lastIndexOf(true) + 1) : items;
}

/** Headings of one style: under each higher heading, and across all of them. */
function headingRuns(leads: Lead[]): Lead[][] {
  const styles = groupBy(
    leads.filter((lead) => lead.level < PLAIN),
    ({ level, box }) => `${level} ${box.depth} ${box.parent?.tag} ${box.style}`,
  );
  const byStart = new Map(leads.map((lead) => [lead.box.index, lead]));
  return [...styles.values()].flatMap((style) => {
    const runs: Lead[][] = [];
    for (const [at, lead] of style.entries()) {
      const closer = byStart.get(style[at - 1]?.end ?? -1);
      if (closer?.level === lead.level) runs.at(-1)?.push(lead);
      else runs.push([lead]);
    }
    const isFramed = ({ above }: Lead): boolean =>
      above !== undefined && above.level > 1 && FRAMING_HEADING.test(above.text);
    return runs.length > 1 ? [...runs, style.filter((lead) => !isFramed(lead))] : runs;
  });
}

/** Articles whose headings or numbered paragraphs are the items. `count` is the number that the page's title gives. */
export function sectionCandidates(outline: Outline, count: number | undefined): Candidate[] {
  const leads = leadsOf(outline);
  const numbered = countingRuns(leads.filter((lead) => lead.number !== undefined));
  const counted = new Set(numbered.flat());
  const unnumbered = headingRuns(leads)
    .filter((run) => run.length >= MIN_REPEATS && share(run, (lead) => counted.has(lead)) < MOST)
    .map((run) => itemsAmong(outline, run, count))
    .filter((run) => new Set(run.map(({ text }) => text)).size >= Math.max(MIN_REPEATS, NEARLY_ALL * run.length));
  const regularityOf = (run: Lead[]): number => {
    const { steadiness, isRich } = makeUpsOf(outline, run);
    return steadiness * (isRich ? 1 : PLAIN_LIKENESS);
  };
  return [
    ...numbered.map((run) => candidateOf(outline, run, 'numbered', 1)),
    ...unnumbered.map((run) => candidateOf(outline, run, 'sections', regularityOf(run))),
  ];
}

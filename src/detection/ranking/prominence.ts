import { textOf } from '../page/boxes.ts';
import type { Outline } from '../page/outline.ts';
import { MIN_REPEATS } from '../shapes/candidate.ts';
import { best, groupBy, share } from '../tally.ts';
import { STEPS_HEADING } from '../wording.ts';
import { type Entry, scoreOf } from './contest.ts';
import { isMeasuredOut, type Subject } from './signals.ts';

/** Weights, as log odds, of the signals that need the whole page. They order lists and never decide what one holds. */
const WEIGHTS = { shareOfPage: 2, aboveTitle: -1.5, farBelowTitle: -0.5, onSubject: 0.5, afterOwnList: -5 };
// About a screenful: any list may have this much text between it and the title.
const INTRODUCTION_CHARS = 1500;
// Steps begin within this many characters of the things they call for.
const STEPS_REACH = 2500;
// Things with their steps make a set of instructions, which is seldom a side matter on its page.
const PAIRED = 3.5;
const JUST_BEHIND = 0.001;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[^ -@]{4,}/g) ?? [];

function addPlaceOnPage(outline: Outline, entries: Entry[], subject: Subject): void {
  const subjectWords = new Set(wordsOf(subject.title));
  const title = best(
    outline.boxes.filter((box) => box.tag === 'h1' && box.chars > 0),
    (box) => wordsOf(textOf(outline, box, 200)).filter((word) => subjectWords.has(word)).length,
  );
  const isSideMatter = ({ evidence }: Entry): unknown =>
    evidence.comments || evidence.asideHeading || evidence.inAside || evidence.inMenu;
  // Comments lead a page that is only a thread, and never one that has a list of its own above them.
  const ownEnd = Math.min(
    ...entries
      .filter((entry) => {
        const { first, rows, linkShare, shape, labelled } = entry.traits;
        const isWritten = (shape !== 'records' && linkShare < 0.5) || (entry.traits.heading !== '' && first.isBlock);
        return (
          !isSideMatter(entry) &&
          isWritten &&
          labelled < 0.5 &&
          rows.length >= MIN_REPEATS &&
          first.from >= (title?.to ?? 0)
        );
      })
      .map(({ traits }) => traits.last.to),
  );
  for (const entry of entries) {
    const { traits, evidence } = entry;
    evidence.afterOwnList =
      isSideMatter(entry) &&
      !isMeasuredOut(traits) &&
      traits.first.from >= ownEnd &&
      traits.rows.length !== subject.count
        ? WEIGHTS.afterOwnList
        : 0;
    const distance = title ? Math.max(0, traits.first.from - title.to) : 0;
    evidence.shareOfPage = WEIGHTS.shareOfPage * Math.sqrt(traits.chars / outline.text.length);
    evidence.aboveTitle = title && traits.last.to <= title.from ? WEIGHTS.aboveTitle : 0;
    evidence.farBelowTitle = isMeasuredOut(traits)
      ? 0
      : WEIGHTS.farBelowTitle * Math.log1p(distance / INTRODUCTION_CHARS);
    evidence.onSubject =
      WEIGHTS.onSubject * share(traits.openings, (text) => wordsOf(text).some((word) => subjectWords.has(word)));
  }
}

/** The steps that follow a list of things measured out belong with it, and come next. */
function stepsAfter(things: Entry, entries: Entry[]): Entry | undefined {
  const gapTo = ({ traits }: Entry): number => traits.first.from - things.traits.last.to;
  const following = entries.filter((entry) => {
    const { rowChars, linkShare, region } = entry.traits;
    return gapTo(entry) >= 0 && gapTo(entry) < STEPS_REACH && rowChars > 20 && linkShare < 0.5 && !region.isComments;
  });
  return best(following, (entry) => {
    const { first, ranked, heading, sentences, rows, shape } = entry.traits;
    const isOrdered = first.parent?.tag === 'ol' || ranked > 0.5;
    const signs =
      Number(isOrdered) +
      Number(STEPS_HEADING.test(heading)) +
      sentences +
      Number(shape === 'items') / 2 -
      Number(isMeasuredOut(entry.traits));
    return signs < 0.9
      ? Number.NEGATIVE_INFINITY
      : signs + Math.log(rows.length) / 2 - (2 * gapTo(entry)) / STEPS_REACH;
  });
}

/** Pages hold one list twice, for wide and narrow screens or for printing. */
function rejectCopies(entries: Entry[]): void {
  const offered = entries.filter((entry) => !entry.rejection);
  const contentOf = ({ traits }: Entry): string => `${traits.chars} ${traits.heading} ${traits.openings.join()}`;
  for (const [, ...copies] of groupBy(offered, contentOf).values())
    for (const copy of copies) copy.rejection = 'overlap';
}

/** The lists that were not turned down, best first. Adds the page-wide evidence to each. */
export function orderByProminence(outline: Outline, entries: Entry[], subject: Subject): Entry[] {
  rejectCopies(entries);
  const offered = entries.filter((entry) => !entry.rejection);
  addPlaceOnPage(outline, offered, subject);
  const things = best(
    offered.filter(({ traits }) => isMeasuredOut(traits)),
    scoreOf,
  );
  const steps = things && stepsAfter(things, offered);
  if (things && steps) {
    const pairScore = Math.max(scoreOf(things), scoreOf(steps)) + PAIRED;
    things.evidence.hasSteps = pairScore - scoreOf(things);
    steps.evidence.stepsOfList = pairScore - scoreOf(steps) - JUST_BEHIND;
  }
  return offered.sort((a, b) => scoreOf(b) - scoreOf(a));
}

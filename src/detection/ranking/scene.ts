import { best, MOST, share } from '../../text/tally.ts';
import { textOf } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import { MIN_REPEATS } from '../shapes/candidate.ts';
import { isLabelledFigure } from '../wording.ts';
import { isCalledSteps, isComments, isMeasuredOut, isOrdered, isSideMatter } from './kinds.ts';
import type { Subject } from './subject.ts';
import type { Traits } from './traits.ts';

/** The page as a whole, against which each candidate is weighed. Places are offsets in the outline's text. */
export interface Scene extends Subject {
  chars: number;
  /** The `h1` that is most like the title. */
  headline: Box | undefined;
  /** Where the first list that the page's author wrote ends. */
  ownListEnd: number;
  /** Things measured out, each with the steps that follow it. */
  tasks: { things: Traits; steps: Traits }[];
}

// Steps begin within this many characters of the things they call for.
const STEPS_REACH = 2500;
const SHORTEST_STEP = 20;
// Each is paired by a search of all candidates, which must stay linear.
const MOST_TASKS = 20;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[^ -@]{4,}/g) ?? [];

function stepsAfter(things: Traits, candidates: Traits[]): Traits | undefined {
  const gapTo = ({ first }: Traits): number => (first.from - things.last.to) / STEPS_REACH;
  const signsOf = (traits: Traits): number =>
    Number(isOrdered(traits)) + Number(isCalledSteps(traits)) + traits.sentences + Number(traits.shape === 'items') / 2;
  const couldBeSteps = (traits: Traits): boolean =>
    gapTo(traits) >= 0 &&
    gapTo(traits) < 1 &&
    traits.rowChars > SHORTEST_STEP &&
    traits.linkShare < MOST &&
    !traits.region.isComments &&
    !isMeasuredOut(traits) &&
    signsOf(traits) >= 1;
  return best(
    candidates.filter(couldBeSteps),
    (traits) => signsOf(traits) + Math.log(traits.rows.length) / 2 - 2 * gapTo(traits),
  );
}

export function sceneOf(outline: Outline, subject: Subject, candidates: Traits[]): Scene {
  const titleWords = new Set(wordsOf(subject.title));
  const headline = best(
    outline.boxes.filter((box) => box.tag === 'h1' && box.chars > 0),
    (box) => wordsOf(textOf(outline, box, subject.title.length)).filter((word) => titleWords.has(word)).length,
  );
  const isOwn = (traits: Traits): boolean => {
    const { first, rows, linkShare, shape, heading, openings } = traits;
    const isWritten = (shape !== 'records' && linkShare < MOST) || (heading !== '' && first.isBlock);
    return (
      isWritten &&
      rows.length >= MIN_REPEATS &&
      first.from >= (headline?.to ?? 0) &&
      share(openings, isLabelledFigure) < MOST &&
      !isSideMatter(traits, subject) &&
      !isComments(traits, subject)
    );
  };
  const tasks = candidates
    .filter(isMeasuredOut)
    .slice(0, MOST_TASKS)
    .flatMap((things) => {
      const steps = stepsAfter(things, candidates);
      return steps ? { things, steps } : [];
    });
  const ownListEnd = candidates.filter(isOwn).reduce((end, { last }) => Math.min(end, last.to), Infinity);
  return { ...subject, chars: outline.text.length, headline, ownListEnd, tasks };
}

import { groupBy } from '../text/tally.ts';
import { surveyPage } from './detect.ts';
import type { DetectOptions } from './detected-list.ts';
import { offeredIn, type ScoredCandidate } from './ranking/contest.ts';
import { certaintyOf } from './ranking/doubt.ts';
import { REJECTIONS, type Rejection } from './ranking/objections.ts';
import type { Shape } from './shapes/candidate.ts';
import { survey } from './survey.ts';

export interface ExplainedList {
  shape: Shape;
  container: Element;
  rowCount: number;
  /** The start of a few rows' text. */
  samples: string[];
  /** 0 for a candidate that was turned down before being weighed. */
  score: number;
  /** What each signal added to the score; those that added nothing are left out. */
  evidence: Record<string, number>;
  /** As in `DetectedList`. */
  doubtful?: true;
  /** Absent for a list that `detectLists` offers. */
  rejection?: { code: Rejection; reason: string };
}

const SAMPLES = 3;

/** Every candidate on the page: those offered, in the order of `detectLists`, then those turned down. */
export function explainLists(document: Document, options: DetectOptions = {}): ExplainedList[] {
  if (!document.body) return [];
  const found = surveyPage(document.body, options);
  const offered = offeredIn(found);
  const { entries } = found;
  const known = groupBy(entries, ({ traits }) => traits.first.node);
  const isKnown = ({ traits }: ScoredCandidate): unknown =>
    known
      .get(traits.first.node)
      ?.some(({ traits: other }) => other.shape === traits.shape && other.last.node === traits.last.node);
  // Detection does not even read menus and the insides of records, so those come from a second survey.
  const unread = survey(document.body, found, { isThorough: true })
    .entries.filter((entry) => !isKnown(entry))
    .map(
      (entry): ScoredCandidate => ({
        ...entry,
        rejection: entry.rejection ?? (entry.traits.region.isMenu ? 'menu' : 'field'),
      }),
    );
  const turnedDown = [
    ...entries
      .filter((entry) => !offered.includes(entry))
      .map((entry): ScoredCandidate => ({ ...entry, rejection: entry.rejection ?? 'outranked' })),
    ...unread,
  ].sort((a, b) => b.score - a.score);
  return [...offered, ...turnedDown].map((entry) => ({
    shape: entry.traits.shape,
    container: entry.traits.container.node as Element,
    rowCount: entry.traits.rows.length,
    samples: entry.traits.openings.slice(0, SAMPLES),
    score: entry.score,
    evidence: Object.fromEntries(Object.entries(entry.evidence).filter(([, points]) => points !== 0)),
    ...(!entry.rejection && certaintyOf(entry.traits, found) === 'doubtful' && { doubtful: true }),
    ...(entry.rejection && { rejection: { code: entry.rejection, reason: REJECTIONS[entry.rejection] } }),
  }));
}

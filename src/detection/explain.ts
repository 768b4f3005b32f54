import type { DetectOptions } from './detected-list.ts';
import { scoreOf } from './ranking/contest.ts';
import { REJECTIONS, type Rejection } from './ranking/objections.ts';
import { orderByProminence } from './ranking/prominence.ts';
import type { Shape } from './shapes/candidate.ts';
import { settingOf, survey } from './survey.ts';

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
  /** Absent for a list that `detectLists` offers. */
  rejection?: { code: Rejection; reason: string };
}

const SAMPLES = 3;

/** Every candidate on the page: those offered, in the order of `detectLists`, then those turned down. */
export function explainLists(document: Document, options: DetectOptions = {}): ExplainedList[] {
  if (!document.body) return [];
  const { outline, entries, subject } = survey(document.body, settingOf(document.body, options));
  const turnedDown = entries.filter((entry) => entry.rejection).sort((a, b) => scoreOf(b) - scoreOf(a));
  return [...orderByProminence(outline, entries, subject), ...turnedDown].map((entry) => ({
    shape: entry.traits.shape,
    container: entry.traits.container.node as Element,
    rowCount: entry.traits.rows.length,
    samples: entry.traits.openings.slice(0, SAMPLES),
    score: scoreOf(entry),
    evidence: Object.fromEntries(Object.entries(entry.evidence).filter(([, points]) => points !== 0)),
    ...(entry.rejection && { rejection: { code: entry.rejection, reason: REJECTIONS[entry.rejection] } }),
  }));
}

import { sum } from '../text/tally.ts';
import { withDeclared } from './declared/agree.ts';
import { type DeclaredList, readDeclared } from './declared/read.ts';
import type { DetectOptions } from './detected-list.ts';
import { createResolver, type Resolve } from './lines/addresses.ts';
import { createLook, type Look } from './page/appearance.ts';
import { pageOf } from './page/flat-tree.ts';
import { type ChildrenToRead, type Outline, readOutline } from './page/outline.ts';
import { rejectParts, type ScoredCandidate, settleOverlaps } from './ranking/contest.ts';
import { areFewAndUnlike, objectionTo } from './ranking/objections.ts';
import { createRegions, isNavigation, type Region } from './ranking/region.ts';
import { type Scene, sceneOf } from './ranking/scene.ts';
import { type Weights, weigh } from './ranking/signals.ts';
import { type Subject, subjectOf } from './ranking/subject.ts';
import { measure } from './ranking/traits.ts';
import { WEIGHTS } from './ranking/weights.ts';
import { hasEnoughRows } from './shapes/candidate.ts';
import { findCandidates } from './shapes/find.ts';
import { htm, type TreeSimilarity } from './tree-match.ts';

/** What is known of a page without reading its body. It lasts for one call, so nothing in it goes stale. */
export interface Setting {
  page: Document;
  url: string;
  look: Look;
  resolve: Resolve;
  regionOf(element: Element): Region;
  subject: Subject;
  declared: DeclaredList[];
  similarity: TreeSimilarity;
  weights: Weights;
}

/** The candidates in part of a page, best first, each weighed and, if need be, turned down. */
export interface Survey extends Setting {
  outline: Outline;
  scene: Scene;
  entries: ScoredCandidate[];
}

export interface Extent {
  /** Also reads what could never be offered: menus, and the fields of records. */
  isThorough?: boolean;
  childrenToRead?: ChildrenToRead;
}

export function settingOf(element: Element, options: DetectOptions): Setting {
  const page = pageOf(element);
  const url = options.url ?? page.URL;
  return {
    page,
    url,
    resolve: createResolver(url),
    look: createLook(page),
    regionOf: createRegions(page),
    subject: subjectOf(page),
    declared: readDeclared(page),
    similarity: htm,
    weights: WEIGHTS,
  };
}

export function survey(root: Element, setting: Setting, { isThorough = false, childrenToRead }: Extent = {}): Survey {
  const { look, subject, similarity, weights } = setting;
  const lookPastMenus: Look = (element) => (isNavigation(element) ? 'hidden' : look(element));
  const outline = readOutline(root, isThorough ? look : lookPastMenus, childrenToRead);
  const candidates = findCandidates(outline, subject.count, similarity, isThorough);
  const entries = withDeclared(outline, candidates, setting.declared).flatMap((candidate): ScoredCandidate[] => {
    const traits =
      hasEnoughRows(candidate) &&
      (isThorough || !areFewAndUnlike(candidate)) &&
      measure(outline, candidate, setting.regionOf);
    return traits ? [{ traits, rejection: objectionTo(traits, subject), evidence: {}, score: 0 }] : [];
  });
  rejectParts(entries);
  const standing = entries.filter(({ rejection }) => !rejection);
  const scene = sceneOf(
    outline,
    subject,
    standing.map(({ traits }) => traits),
  );
  for (const entry of standing) {
    entry.evidence = weigh(entry.traits, scene, weights);
    entry.score = sum(Object.values(entry.evidence), Number);
  }
  entries.sort((a, b) => b.score - a.score);
  settleOverlaps(entries);
  return { ...setting, outline, scene, entries };
}

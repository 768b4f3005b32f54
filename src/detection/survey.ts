import type { DetectOptions } from './detected-list.ts';
import { createResolver, type Resolve } from './lines/addresses.ts';
import { createLook, type Look } from './page/appearance.ts';
import { pageOf } from './page/flat-tree.ts';
import { type Outline, readOutline } from './page/outline.ts';
import { mentionedCount } from './partial.ts';
import { type Entry, settleOverlaps } from './ranking/contest.ts';
import { isMotley, objectionTo } from './ranking/objections.ts';
import { createRegions, isNavigation, type Region } from './ranking/region.ts';
import { type Subject, weigh } from './ranking/signals.ts';
import { measure } from './ranking/traits.ts';
import { findCandidates } from './shapes/find.ts';
import { remembering } from './tally.ts';
import { htm, type TreeSimilarity } from './tree-match.ts';

/** What is known of a page without reading its body. It lasts for one call, so nothing in it goes stale. */
export interface Setting {
  page: Document;
  url: string;
  look: Look;
  resolve: Resolve;
  regionOf(element: Element): Region;
  subject: Subject;
  similarity: TreeSimilarity;
}

/** The candidates in part of a page, each weighed and, if need be, turned down. */
export interface Survey extends Setting {
  outline: Outline;
  entries: Entry[];
}

const LONGEST_TITLE = 300;

export function settingOf(element: Element, options: DetectOptions, similarity: TreeSimilarity = htm): Setting {
  const page = pageOf(element);
  const url = options.url ?? page.URL;
  const heading = page.querySelector('h1')?.textContent?.replace(/\s+/g, ' ').trim() ?? '';
  const titles = [heading, page.title].map((title) => title.slice(0, LONGEST_TITLE));
  return {
    page,
    url,
    resolve: createResolver(url),
    look: remembering(createLook(page)),
    regionOf: createRegions(page),
    subject: { title: titles.join(' | '), count: titles.map(mentionedCount).find(Boolean) },
    similarity,
  };
}

/**
 * Uses only what is near each candidate, so that a survey of part of a page agrees with one of all
 * of it. A thorough survey also reads what could never be offered: menus, and the fields of records.
 */
export function survey(root: Element, setting: Setting, isThorough = false): Survey {
  const { look, subject, similarity } = setting;
  const outline = readOutline(
    root,
    isThorough ? look : (element) => (isNavigation(element) ? 'hidden' : look(element)),
  );
  const entries = findCandidates(outline, subject.count, similarity, isThorough).flatMap((candidate) => {
    const traits = (isThorough || !isMotley(candidate)) && measure(outline, candidate, setting.regionOf);
    if (!traits) return [];
    const rejection = objectionTo(traits, subject);
    return { traits, rejection, evidence: rejection ? {} : weigh(traits, subject) };
  });
  settleOverlaps(entries);
  return { ...setting, outline, entries };
}

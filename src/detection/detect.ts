import { capture } from './capture.ts';
import type { DetectedList, DetectOptions } from './detected-list.ts';
import { orderByProminence } from './ranking/prominence.ts';
import { type Survey, settingOf, survey } from './survey.ts';

export function listsOf(found: Survey): DetectedList[] {
  return orderByProminence(found.outline, found.entries, found.subject)
    .map(({ traits }) => capture(found, traits))
    .filter(({ rows }) => rows.length > 0);
}

/**
 * The page's lists, the one that it is about first. Needs no layout and changes nothing. Throws
 * for a page past the limit on elements; a list past a limit is returned whole, for saving to refuse.
 */
export function detectLists(document: Document, options: DetectOptions = {}): DetectedList[] {
  return document.body ? listsOf(survey(document.body, settingOf(document.body, options))) : [];
}

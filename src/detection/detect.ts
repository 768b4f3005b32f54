import { capture } from './capture.ts';
import type { DetectedList, DetectOptions } from './detected-list.ts';
import { lookWithParked } from './parked.ts';
import { offeredIn } from './ranking/contest.ts';
import { type Survey, settingOf, survey } from './survey.ts';

export function listsOf(found: Survey): DetectedList[] {
  return offeredIn(found)
    .map(({ traits }) => capture(found, traits))
    .filter(({ rows }) => rows.length > 0);
}

/**
 * The page's lists, the one that it is about first. Needs no layout and changes nothing. Throws
 * for a page past the limit on elements; a list past a limit is returned whole, for saving to refuse.
 */
export function detectLists(document: Document, options: DetectOptions = {}): DetectedList[] {
  const { body } = document;
  if (!body) return [];
  const found = survey(body, settingOf(body, options));
  const lists = listsOf(found);
  const look = lists.every(({ doubtful }) => doubtful) && lookWithParked(body, found.outline.text.length, found.look);
  return look ? listsOf(survey(body, { ...found, look })) : lists;
}

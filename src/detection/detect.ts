import { remembering } from '../text/tally.ts';
import { capture } from './capture.ts';
import type { DetectedList, DetectOptions } from './detected-list.ts';
import { lookWithParked } from './parked.ts';
import { offeredIn } from './ranking/contest.ts';
import { certaintyOf } from './ranking/doubt.ts';
import { type Survey, settingOf, survey } from './survey.ts';

export function surveyPage(body: Element, options: DetectOptions): Survey {
  const found = survey(body, settingOf(body, options));
  const look = lookWithParked(body, found.outline.text.length, found.look);
  const hasList = (): boolean => offeredIn(found).some(({ traits }) => certaintyOf(traits, found) !== 'doubtful');
  return look && !hasList() ? survey(body, { ...found, look }) : found;
}

export function listsOf(found: Survey): DetectedList[] {
  // Neighbouring lists seek their titles among the same elements.
  const reading = { ...found, look: remembering(found.look) };
  return offeredIn(found)
    .map(({ traits }) => capture(reading, traits))
    .filter(({ rows }) => rows.length > 0);
}

/**
 * The page's lists, the one that it is about first. Needs no layout and changes nothing. Throws
 * for a page past the limit on elements; a list past a limit is returned whole, for saving to refuse.
 */
export function detectLists(document: Document, options: DetectOptions = {}): DetectedList[] {
  return document.body ? listsOf(surveyPage(document.body, options)) : [];
}

import type { DetectedList, DetectOptions } from './detected-list.ts';
import { listIn } from './list-at.ts';

/** The page's lists, best first. */
export function detectLists(document: Document, options: DetectOptions = {}): DetectedList[] {
  return [...document.querySelectorAll('body, body *')]
    .flatMap((element) => listIn(element, options) ?? [])
    .sort((a, b) => b.rows.length - a.rows.length);
}

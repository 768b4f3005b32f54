import { isUnchanged } from '../../analysis/versions.ts';
import { detectLists } from '../../detection/detect.ts';
import { captureOf } from '../../list/capture.ts';
import type { Page } from '../../list/model.ts';
import { comparerFor } from '../../similarity/compare.ts';
import type { CompareOptions } from '../../similarity/options.ts';
import type { Find } from './crawl-record.ts';
import type { Sample } from './plan.ts';

// A page's later lists are comments and related links; comparing them all would only slow the crawl.
const LISTS_COMPARED = 8;
const FINDS_ON_PAGE = 2;

export const byPromise = (a: Find, b: Find): number =>
  (b.closest?.comparison.score ?? 0) - (a.closest?.comparison.score ?? 0) || b.relevance - a.relevance;

export interface Visit {
  page: Page;
  score: number;
  relevant: boolean;
}

/**
 * A page's lists that are like an example, even if its words alone did not make it relevant; failing those, the main
 * list of a relevant page.
 */
export function findsOn({ page, score, relevant }: Visit, samples: readonly Sample[], options: CompareOptions): Find[] {
  if (!relevant && !samples.some(({ list }) => list)) return [];
  const pageLists = detectLists(page.document, { url: page.url }).map(({ list }) => list);
  const compared = pageLists.slice(0, LISTS_COMPARED).map((list): Find => {
    const compareWith = comparerFor(list, options);
    const comparisons = samples.flatMap((each, sample) =>
      each.list ? [{ sample, comparison: compareWith(each.list) }] : [],
    );
    const [closest] = comparisons.sort((a, b) => b.comparison.score - a.comparison.score);
    return { capture: captureOf(list, 'page', pageLists), relevance: score, closest };
  });
  const alike = compared.filter(({ closest }) => closest?.comparison.similar).sort(byPromise);
  return alike.length > 0 ? alike.slice(0, FINDS_ON_PAGE) : compared.slice(0, relevant ? 1 : 0);
}

/** Leaves out the examples themselves, and a list that was found before under another address. */
export function withoutRepeats(found: readonly Find[], earlier: readonly Find[], samples: readonly Sample[]): Find[] {
  const known = [...samples.flatMap(({ list }) => list ?? []), ...earlier.map(({ capture }) => capture.list)];
  return found.filter(
    ({ capture: { list } }) =>
      !known.some((other) => other.lines.length === list.lines.length && isUnchanged(other, list)),
  );
}

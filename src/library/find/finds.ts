import { isUnchanged } from '../../analysis/versions.ts';
import { detectLists } from '../../detection/detect.ts';
import { pageAddress } from '../../list/address.ts';
import { captureOf } from '../../list/capture.ts';
import type { Page, WebList } from '../../list/model.ts';
import { comparerFor } from '../../similarity/compare.ts';
import type { CompareOptions } from '../../similarity/options.ts';
import type { Find } from './crawl-record.ts';
import type { Sample } from './plan.ts';

// A page's later lists are comments and related links; comparing them all would only slow the crawl.
const LISTS_COMPARED = 8;
const FINDS_ON_PAGE = 2;

export const byPromise = (a: Find, b: Find): number =>
  (b.closest?.comparison.score ?? 0) - (a.closest?.comparison.score ?? 0) || b.relevance - a.relevance;

/** The page's lists that are like an example, or else its main list; never an example itself. */
export function findsOn(
  { document, url }: Page,
  relevance: number,
  samples: readonly Sample[],
  options: CompareOptions,
): Find[] {
  const pageLists = detectLists(document, { url }).map(({ list }) => list);
  const isExample = (found: WebList): boolean =>
    samples.some(({ list }) => list && pageAddress(list.link) === pageAddress(url) && isUnchanged(list, found));
  const compared = pageLists.slice(0, LISTS_COMPARED).map((list): Find => {
    const compareWith = comparerFor(list, options);
    const comparisons = samples.flatMap((each, sample) =>
      each.list ? [{ sample, comparison: compareWith(each.list) }] : [],
    );
    const [closest] = comparisons.sort((a, b) => b.comparison.score - a.comparison.score);
    return { capture: captureOf(list, 'page', pageLists), relevance, closest };
  });
  const alike = compared.filter(({ closest }) => closest?.comparison.similar).sort(byPromise);
  return (alike.length > 0 ? alike.slice(0, FINDS_ON_PAGE) : compared.slice(0, 1)).filter(
    ({ capture }) => !isExample(capture.list),
  );
}

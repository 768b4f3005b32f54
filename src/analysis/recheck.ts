import { webUrl } from '../list/address.ts';
import { captureOf } from '../list/capture.ts';
import type { DetailedList, WebList } from '../list/model.ts';
import type { PairOptions } from '../similarity/options.ts';
import { diffLists } from './difference.ts';
import { asCaptured, fitAsEarlierVersion, hasItsTitle, isUnchanged, listAt } from './versions.ts';

// A page that scripts fill in sends only the first part of its list. No real change cuts so much and nothing else.
const LARGEST_FIRST_PART = 0.7;
// With no item in common, only a list of much the same length is taken for the same chart.
const LEAST_LENGTH_RATIO = 0.8;

export type Finding = { kind: 'unchanged' | 'notFound' | 'partial' | 'picked' } | { kind: 'changed'; list: WebList };

/** Why fetching its page could not bring this list back, if that is known beforehand. */
export function whyNotFetchable({ link, origin }: DetailedList): 'noPage' | 'collected' | undefined {
  if (!webUrl(link)) return 'noPage';
  return origin === 'collected' ? 'collected' : undefined;
}

/** How a saved list, as it was captured, stands to the lists that its page has now. */
export function recheck(saved: DetailedList, pageLists: readonly WebList[], options: PairOptions = {}): Finding {
  if (pageLists.some((list) => isUnchanged(saved, list))) return { kind: 'unchanged' };
  if (saved.origin === 'picked') return { kind: 'picked' };
  const captures = pageLists.map((list) => captureOf(list, 'page', pageLists));
  const fits = captures.map((capture) => ({ list: capture.list, fit: fitAsEarlierVersion(saved, capture, options) }));
  // Unlike a save, a check may offer a wholly new chart: the user sees it before it becomes a version.
  const list =
    fits.filter(({ fit }) => fit > 0).sort((a, b) => b.fit - a.fit)[0]?.list ??
    captures.find((capture) => hasItsTitle(saved, capture))?.list;
  if (!list) return { kind: 'notFound' };

  const before = listAt(list, asCaptured(saved));
  const { shared, onlyB } = diffLists(before, list, options);
  const ratio = list.lines.length / before.lines.length;
  if (shared.length === 0 && Math.min(ratio, 1 / ratio) < LEAST_LENGTH_RATIO) return { kind: 'notFound' };
  const isFirstPart = onlyB.length === 0 && shared.every(({ a, b }) => a.line === b.line);
  return isFirstPart && ratio <= LARGEST_FIRST_PART
    ? { kind: 'partial' }
    : { kind: 'changed', list: { ...list, link: saved.link } };
}

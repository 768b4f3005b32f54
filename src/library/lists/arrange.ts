import { nameText } from '../../analysis/list-name.ts';
import type { Summary } from '../../storage/indexes/catalog.ts';

export const SORTS = ['added', 'newest', 'oldest', 'title', 'site', 'longest'] as const;

export type Sort = (typeof SORTS)[number];

/** `summaries` come newest added first, and ties keep that order. */
export function sortSummaries(summaries: Summary[], sort: Sort, locale: string): Summary[] {
  if (sort === 'added') return summaries;
  const { compare } = new Intl.Collator(locale, { numeric: true });
  const orders: Record<typeof sort, (a: Summary, b: Summary) => number> = {
    newest: (a, b) => b.savedAt - a.savedAt,
    oldest: (a, b) => a.savedAt - b.savedAt,
    title: (a, b) => compare(nameText(a), nameText(b)),
    site: (a, b) => compare(a.site, b.site),
    longest: (a, b) => b.lines - a.lines,
  };
  return summaries.toSorted(orders[sort]);
}

/** The values that occur most, in alphabetical order: what a filter can offer without growing endless. */
export function commonest(values: Iterable<string>, most: number): string[] {
  const counts = new Map<string, number>();
  for (const value of values) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).slice(0, most);
  return ranked.map(([value]) => value).sort((a, b) => a.localeCompare(b));
}

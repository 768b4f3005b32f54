/** A view of the library. Each has an address, so that Back, bookmarks and the popup's links work. */
export type Route =
  | { view: 'lists'; query?: string; tag?: string; site?: string; sort?: string }
  | { view: 'bin'; query?: string; tag?: string; site?: string; sort?: string }
  | { view: 'list'; id: string; query?: string; sort?: string }
  | { view: 'versions'; id: string; from?: string; to?: string; draft?: string }
  | { view: 'compare'; a: string; b: string }
  | { view: 'merge'; ids: string; method?: string; keep?: string; unranked?: string; weights?: string }
  | { view: 'groups' }
  | { view: 'find'; ids?: string; results?: string }
  | { view: 'crawl' }
  | { view: 'changes'; ids: string }
  | { view: 'import' }
  | { view: 'export'; start?: string }
  | { view: 'settings' };

export type RouteOf<View extends Route['view']> = Extract<Route, { view: View }>;

export function hashOf({ view, ...fields }: Route): string {
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  return query.size > 0 ? `#/${view}?${query}` : `#/${view}`;
}

/** Several ids as one field of a route. An imported id may hold a comma. */
export const joinIds = (ids: readonly string[]): string => ids.map(encodeURIComponent).join(',');

export function splitIds(field = ''): string[] {
  return field
    .split(',')
    .filter(Boolean)
    .map((id) => new URLSearchParams(`id=${id}`).get('id') ?? '');
}

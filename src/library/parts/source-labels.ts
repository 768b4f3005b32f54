import { siteOf } from '../../list/address.ts';
import type { DetailedList } from '../../list/model.ts';
import { formatDate, titleOf } from '../../ui/format.ts';
import { quotable } from '../../ui/plain-text.ts';

const NAMINGS: ((list: DetailedList) => string)[] = [
  ({ link }) => siteOf(link),
  (list) => titleOf(list),
  ({ pageTitle }) => pageTitle,
  (list) => (list.savedAt ? `${titleOf(list)}, ${formatDate(list.savedAt)}` : titleOf(list)),
];

/** For each list, the first of its site, title, page title and date that no other of the lists has. */
export function sourceLabels(lists: readonly DetailedList[]): string[] {
  const namings = NAMINGS.map((name) => lists.map((list) => quotable(name(list))));
  return lists.map((list, at) => {
    const own = namings.find((names) => names[at] && names.filter((name) => name === names[at]).length === 1);
    const shared = list.title || list.pageTitle ? titleOf(list) : siteOf(list.link) || titleOf(list);
    return own?.[at] ?? `${quotable(shared)} (${at + 1})`;
  });
}

import { linesOf } from '../../list/corrections.ts';
import type { Correction, WebList } from '../../list/model.ts';
import type { NamedLines } from './named-lines.ts';

// Each is one more question to the index.
const MOST_WORDINGS = 4;

/**
 * The list's names, with those that the user joined to others replaced by them: an index knows only the words that
 * lists were written in. Gives several lists where an item has several other names, and none if nothing is joined.
 */
export function underJoinedNames(named: NamedLines, always: readonly Correction[]): WebList[] {
  const otherNames = new Map<number, Set<string>>();
  for (const correction of [...named.concerning(always), ...(named.list.corrections ?? [])].filter(
    ({ same, rename }) => same && rename === undefined,
  )) {
    const [x, y] = linesOf(correction);
    for (const [own, other] of [[x, y] as const, [y, x] as const]) {
      for (const place of named.findAll(own)) {
        otherNames.set(place, (otherNames.get(place) ?? new Set<string>()).add(other.name ?? other.text));
      }
    }
  }
  const count = [...otherNames.values()].reduce((most, { size }) => Math.max(most, size), 0);
  const { link, pageTitle, paragraph, title } = named.list;
  return Array.from({ length: Math.min(count, MOST_WORDINGS) }, (_, turn) => {
    const lines = named.names.map((name, place) => {
      const others = [...(otherNames.get(place) ?? [name])];
      return { elements: [others[turn % others.length] ?? name] };
    });
    return { link, pageTitle, paragraph, title, lines };
  });
}

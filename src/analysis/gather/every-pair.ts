import { pairLines } from '../../similarity/pair-lines.ts';
import { prepareList } from '../../similarity/prepare.ts';
import type { ItemLine } from '../alignment.ts';
import { joinBestFirst } from './best-first.ts';
import type { Agreement, Gathering, Link } from './gathering.ts';
import type { Sources } from './sources.ts';

function pairAll({ lists, lines, rulings, synonyms, onProgress }: Sources): Link[] {
  const prepared = lists.map((list) => prepareList(list, { synonyms }));
  return prepared.flatMap((second, later) => {
    onProgress?.({ done: later * later, total: lists.length ** 2 });
    return prepared.slice(0, later).flatMap((first, earlier) =>
      pairLines(first, second, rulings.always).flatMap((pair) => {
        const [a, b] = [lines[earlier]?.[pair.a], lines[later]?.[pair.b]];
        return a && b ? { ...pair, a, b } : [];
      }),
    );
  });
}

/**
 * Compares every two lists. Every two lines of an item must match each other, so that "A is like B, and B is like C"
 * never makes A and C one item.
 */
export function gatherFromEveryPair(sources: Sources, gathering: Gathering): Agreement {
  const links = pairAll(sources);
  const partners = new Map<ItemLine, Set<ItemLine>>();
  for (const { a, b } of links) {
    partners.set(a, (partners.get(a) ?? new Set<ItemLine>()).add(b));
    partners.set(b, (partners.get(b) ?? new Set<ItemLine>()).add(a));
  }
  for (const link of links) if (link.score === 1 && sources.rulings.says(true, link.a, link.b)) gathering.join(link);
  // A match with a line's twin, or with a line that the user joined to it, is a match with the line.
  const standIns = new Map(
    sources.lines.flat().map((line) => {
      const joined = gathering.groupOf(line).lines;
      return [line, joined.flatMap((each) => sources.twins.get(each) ?? each)];
    }),
  );
  const areMatched = (x: ItemLine, y: ItemLine): boolean | undefined =>
    standIns.get(x)?.some((one) => standIns.get(y)?.some((other) => one === other || partners.get(one)?.has(other)));
  const agree: Agreement = (x, y) => x.lines.every((one) => y.lines.every((other) => areMatched(one, other)));
  joinBestFirst(gathering, sources.lines, links, () => agree);
  return agree;
}

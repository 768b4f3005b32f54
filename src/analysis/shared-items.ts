import { correctionsBetween } from '../list/corrections.ts';
import { type DetailedList, lineText } from '../list/model.ts';
import type { Watch } from '../list/progress.ts';
import type { Pair } from '../similarity/compare.ts';
import type { CompareOptions } from '../similarity/options.ts';
import { pairLines } from '../similarity/pair-lines.ts';
import { prepareList } from '../similarity/prepare.ts';

/** The paired lines of the lists at places `a` and `b`, where `a` < `b`. */
export interface Pairing {
  a: number;
  b: number;
  pairs: Pair[];
}

export interface Mention {
  list: number;
  line: number;
}

interface Node extends Mention {
  partners: Set<Node>;
  /** The lines that the user joined to this one, itself included. A match with any of them is a match with all. */
  unit: Node[];
  item: Node[];
}

export function pairAll(lists: readonly DetailedList[], options: Pick<CompareOptions, 'synonyms'> & Watch): Pairing[] {
  const prepared = lists.map((list) => prepareList(list, { synonyms: options.synonyms }));
  return prepared.flatMap((second, b) => {
    options.onProgress?.({ done: b * b, total: lists.length ** 2 });
    return prepared.slice(0, b).map((first, a) => ({ a, b, pairs: pairLines(first, second) }));
  });
}

function joinedByUser(a: DetailedList | undefined, b: DetailedList | undefined): (pair: Pair) => boolean {
  const joins = a && b ? correctionsBetween(a, b).filter(({ same }) => same) : [];
  const textAt = (list: DetailedList | undefined, at: number): string => lineText(list?.lines[at] ?? { elements: [] });
  return (pair) => joins.some(({ line, other }) => line === textAt(a, pair.a) && other === textAt(b, pair.b));
}

const areMatched = (x: Node, y: Node): boolean => x.unit.some((one) => y.unit.some((other) => one.partners.has(other)));
const shareAList = (xs: Node[], ys: Node[]): boolean => xs.some((x) => ys.some((y) => x.list === y.list));

function unite(field: 'unit' | 'item', x: Node, y: Node): void {
  const united = [...x[field], ...y[field]];
  for (const node of united) node[field] = united;
}

/**
 * Gathers all lines into items, each with at most one line of a list. Every two lines of an item must match each
 * other, so that "A is like B, and B is like C" never makes A and C one item.
 */
export function gatherItems(lists: readonly DetailedList[], pairings: readonly Pairing[]): Mention[][] {
  const nodes = lists.map(({ lines }, list) =>
    lines.map((_, line) => {
      const node: Node = { list, line, partners: new Set(), unit: [], item: [] };
      return Object.assign(node, { unit: [node], item: [node] });
    }),
  );
  const links = pairings.flatMap(({ a, b, pairs }) => {
    const isJoined = joinedByUser(lists[a], lists[b]);
    return pairs.flatMap((pair) => {
      const [x, y] = [nodes[a]?.[pair.a], nodes[b]?.[pair.b]];
      return x && y ? [{ x, y, score: pair.score, isJoined: isJoined(pair) }] : [];
    });
  });
  for (const { x, y, isJoined } of links) {
    x.partners.add(y);
    y.partners.add(x);
    if (!isJoined || shareAList(x.item, y.item)) continue;
    unite('unit', x, y);
    unite('item', x, y);
  }
  for (const { x, y } of links.sort((first, second) => second.score - first.score)) {
    if (x.item === y.item || shareAList(x.item, y.item)) continue;
    if (x.item.every((one) => y.item.every((other) => areMatched(one, other)))) unite('item', x, y);
  }
  return [...new Set(nodes.flat().map(({ item }) => item))];
}

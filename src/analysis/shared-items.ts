import { forAllLists } from '../list/corrections.ts';
import type { DetailedList } from '../list/model.ts';
import type { Watch } from '../list/progress.ts';
import type { Pair } from '../similarity/compare.ts';
import { type Ruling, rulingsBetween } from '../similarity/corrections/between.ts';
import { type PairOptions, resolveOptions } from '../similarity/options.ts';
import { pairLines } from '../similarity/pair-lines.ts';
import { prepareList } from '../similarity/prepare.ts';

/** The paired lines of the lists at places `a` and `b`, where `a` < `b`. */
export interface Pairing {
  a: number;
  b: number;
  pairs: Pair[];
  /** What the user has said of the two lists' lines. */
  rulings?: Ruling[];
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
  /** The lines that the user unpaired from this one. */
  parted?: Set<Node>;
}

export function pairAll(lists: readonly DetailedList[], watched: PairOptions & Watch): Pairing[] {
  const options = resolveOptions({ synonyms: watched.synonyms, corrections: watched.corrections });
  // Any of the lists may carry a correction that holds for all of them.
  const carried = lists.flatMap(({ corrections = [] }) => corrections.filter((correction) => correction.always));
  const always = [...options.corrections.map(forAllLists), ...carried];
  const prepared = lists.map((list) => prepareList(list, options));
  return prepared.flatMap((second, b) => {
    watched.onProgress?.({ done: b * b, total: lists.length ** 2 });
    return prepared.slice(0, b).map((first, a) => ({
      a,
      b,
      pairs: pairLines(first, second, always),
      rulings: rulingsBetween(
        { named: first.named, corrections: [...first.corrections, ...first.named.concerning(always)] },
        second,
      ),
    }));
  });
}

function isJoinedByUser(rulings: readonly Ruling[], { a, b }: Pair): boolean {
  return rulings.some(({ correction, linesA, linesB }) => correction.same && linesA.includes(a) && linesB.includes(b));
}

function markParted(nodes: readonly Node[][], { a, b, rulings = [] }: Pairing): void {
  for (const { linesA, linesB } of rulings.filter(({ correction }) => !correction.same)) {
    const others = linesB.flatMap((line) => nodes[b]?.[line] ?? []);
    for (const node of linesA.flatMap((line) => nodes[a]?.[line] ?? [])) {
      node.parted = new Set([...(node.parted ?? []), ...others]);
    }
  }
}

const areMatched = (x: Node, y: Node): boolean => x.unit.some((one) => y.unit.some((other) => one.partners.has(other)));

/** An item has one line of a list at most, and never two that the user unpaired, whatever else joins them. */
function mustStayApart(xs: Node[], ys: Node[]): boolean {
  return xs.some((x) => ys.some((y) => x.list === y.list || x.parted?.has(y) || y.parted?.has(x)));
}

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
  for (const pairing of pairings) markParted(nodes, pairing);
  const links = pairings.flatMap(({ a, b, pairs, rulings = [] }) =>
    pairs.flatMap((pair) => {
      const [x, y] = [nodes[a]?.[pair.a], nodes[b]?.[pair.b]];
      return x && y ? [{ x, y, score: pair.score, isJoined: isJoinedByUser(rulings, pair) }] : [];
    }),
  );
  for (const { x, y, isJoined } of links) {
    x.partners.add(y);
    y.partners.add(x);
    if (!isJoined || mustStayApart(x.item, y.item)) continue;
    unite('unit', x, y);
    unite('item', x, y);
  }
  for (const { x, y } of links.sort((first, second) => second.score - first.score)) {
    if (x.item === y.item || mustStayApart(x.item, y.item)) continue;
    if (x.item.every((one) => y.item.every((other) => areMatched(one, other)))) unite('item', x, y);
  }
  return [...new Set(nodes.flat().map(({ item }) => item))];
}

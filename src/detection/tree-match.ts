// Simple tree matching (Yang, 1991) and HTML tree matching (Kim, Park and Choi).

import { sum } from '../text/tally.ts';
import { childrenOf, isElement, isText } from './page/flat-tree.ts';

export interface SizedTree {
  tag: string;
  /** How much of the page the node takes, descendants included. */
  size: number;
  /** What matching this node is worth under HTM; set by `assignValues`. */
  value: number;
  children: SizedTree[];
}

/** How alike two trees are, from 0 to 1. */
export type TreeSimilarity = (a: SizedTree, b: SizedTree) => number;

export const DEFAULT_FONT_SIZE = 12;
const PIXELS_PER_IMAGE_UNIT = 20;

/** Parents before their children. */
function nodesOf(root: SizedTree): SizedTree[] {
  const nodes = [root];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  return nodes;
}

export function assignValues(root: SizedTree): SizedTree {
  root.value = 1;
  for (const { children, value } of nodesOf(root)) {
    const size = sum(children, (child) => child.size);
    for (const child of children) {
      child.value = (children.length + value - 1) * (size === 0 ? 1 / children.length : child.size / size);
    }
  }
  return root;
}

/** One pair of nodes whose children are being aligned: two rows of the table, filled cell by cell. */
interface Alignment {
  a: SizedTree;
  b: SizedTree;
  done: number;
  above: number[];
  current: number[];
}

const align = (a: SizedTree, b: SizedTree): Alignment => ({ a, b, done: 0, above: [], current: [0] });

function fillCell(alignment: Alignment, matched: number): void {
  const { above, current } = alignment;
  const column = current.length;
  current.push(Math.max(above[column] ?? 0, current[column - 1] ?? 0, (above[column - 1] ?? 0) + matched));
  if (column < alignment.b.children.length) return;
  alignment.above = current;
  alignment.current = [0];
  alignment.done++;
}

function similarity(a: SizedTree, b: SizedTree, worth: (node: SizedTree) => number): number {
  // The published recursion, on a stack of its own: a page can nest deeper than the call stack.
  const stack = a.tag === b.tag ? [align(a, b)] : [];
  let matched = 0;
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const left = top.a.children[top.done];
    const right = top.b.children[top.current.length - 1];
    if (left && right) {
      if (left.tag === right.tag) stack.push(align(left, right));
      else fillCell(top, 0);
      continue;
    }
    matched = (top.above.at(-1) ?? 0) + (worth(top.a) + worth(top.b)) / 2;
    stack.pop();
    const parent = stack.at(-1);
    if (parent) fillCell(parent, matched);
  }
  return Math.min(1, (2 * matched) / (sum(nodesOf(a), worth) + sum(nodesOf(b), worth)));
}

export const stm: TreeSimilarity = (a, b) => similarity(a, b, () => 1);
export const htm: TreeSimilarity = (a, b) => similarity(a, b, (node) => node.value);

function imageSize(image: HTMLImageElement): number {
  const width = Number.parseFloat(image.getAttribute('width') ?? '') || image.naturalWidth || 0;
  const height = Number.parseFloat(image.getAttribute('height') ?? '') || image.naturalHeight || 0;
  return Math.abs(width * height) / PIXELS_PER_IMAGE_UNIT;
}

/** A whole element with the paper's sizes and values. Font sizes are read from `style` attributes. */
export function sizedTreeOf(element: Element): SizedTree {
  const encoder = new TextEncoder();
  const root: SizedTree = { tag: element.localName, size: 0, value: 1, children: [] };
  const queue = [{ element, tree: root, inherited: DEFAULT_FONT_SIZE }];
  for (const { element, tree, inherited } of queue) {
    const declared = /font-size:\s*([\d.]+)p[xt]/.exec(element.getAttribute('style') ?? '');
    const fontSize = Number(declared?.[1]) || inherited;
    if (tree.tag === 'img') tree.size = imageSize(element as HTMLImageElement);
    for (const node of childrenOf(element)) {
      const size = isText(node) ? encoder.encode(node.data.trim()).length * fontSize : 0;
      if (size === 0 && !isElement(node)) continue;
      const child: SizedTree = { tag: node.nodeName.toLowerCase(), size, value: 1, children: [] };
      tree.children.push(child);
      if (isElement(node)) queue.push({ element: node, tree: child, inherited: fontSize });
    }
  }
  for (const { tree } of queue.reverse()) tree.size += sum(tree.children, (child) => child.size);
  return assignValues(root);
}

/** STM similarity, from 0 to 1: every node counts the same. Different root tags score 0. */
export function simpleTreeMatch(a: Element, b: Element): number {
  return stm(sizedTreeOf(a), sizedTreeOf(b));
}

/** HTM similarity, from 0 to 1: a node counts by how much of it a reader sees. Different root tags score 0. */
export function htmlTreeMatch(a: Element, b: Element): number {
  return htm(sizedTreeOf(a), sizedTreeOf(b));
}

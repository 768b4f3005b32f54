import { remembering } from '../../text/tally.ts';
import type { Box } from '../page/outline.ts';
import { assignValues, DEFAULT_FONT_SIZE, type SizedTree, type TreeSimilarity } from '../tree-match.ts';

export interface Likeness {
  /** How alike two boxes are built, from 0 to 1. */
  of(a: Box, b: Box): number;
  /** Whether two boxes are instances of one record. */
  isSameRecord(a: Box, b: Box): boolean;
}

// The threshold of HTM's authors.
const SAME_RECORD = 0.65;
// A shared class is the page's own word that two boxes are one kind, however their content differs.
const SAME_RECORD_GIVEN_CLASS = 0.2;
// Boxes that the page names differently have to be nearly identical.
const SAME_RECORD_DESPITE_CLASS = 0.9;
// Matching is quadratic, and a record's top levels tell what it is.
const NODES_COMPARED = 40;
const CHILDREN_COMPARED = 10;
// Lazy pictures have no size yet, so each counts as a thumbnail of about 100 by 80 pixels.
const PICTURE_SIZE = 400;
const TEXT_MARKUP = /^(?:b|i|em|strong|mark|u|sup|sub|br|wbr)$/;

function sketch(root: Box): SizedTree {
  const treeOf = ({ tag, chars, pictures }: Box): SizedTree => ({
    tag,
    size: chars * DEFAULT_FONT_SIZE + pictures * PICTURE_SIZE,
    value: 1,
    children: [],
  });
  const tree = treeOf(root);
  const queue: [Box, SizedTree][] = [[root, tree]];
  for (const [box, parent] of queue) {
    if (queue.length >= NODES_COMPARED) break;
    for (const child of box.children.slice(0, CHILDREN_COMPARED)) {
      if (child.chars + child.pictures === 0) continue;
      const node = treeOf(child);
      const previous = parent.children.at(-1);
      // Emphasis differs from row to row with the wording, so it counts as the text round it.
      if (TEXT_MARKUP.test(child.tag)) node.tag = '#text';
      if (node.tag === '#text' && previous?.tag === '#text') previous.size += node.size;
      else parent.children.push(node);
      if (node.tag !== '#text') queue.push([child, node]);
    }
  }
  return assignValues(tree);
}

function thresholdFor(a: Box, b: Box): number {
  if (a.classes === b.classes) return a.classes ? SAME_RECORD_GIVEN_CLASS : SAME_RECORD;
  if (!a.classes || !b.classes) return SAME_RECORD;
  const [ours, theirs] = [a.classes.split(/\s+/), b.classes.split(/\s+/)];
  const shared = ours.filter((name) => theirs.includes(name)).length;
  if (shared === 0) return SAME_RECORD_DESPITE_CLASS;
  const isVariant = shared === Math.min(ours.length, theirs.length) || ours[0] === theirs[0];
  return isVariant ? (SAME_RECORD + SAME_RECORD_GIVEN_CLASS) / 2 : SAME_RECORD;
}

export function createLikeness(similarity: TreeSimilarity): Likeness {
  const sketchOf = remembering(sketch);
  const of = (a: Box, b: Box): number => (a.build === b.build ? 1 : similarity(sketchOf(a), sketchOf(b)));
  function isSameRecord(a: Box, b: Box): boolean {
    if (a.tag !== b.tag || a.build === b.build) return a.tag === b.tag;
    // Paragraphs differ with their wording, and a table's rows with what their cells hold.
    if (a.tag === 'p' && a.classes === b.classes) return true;
    if (a.tag === 'tr' && a.children.length > 2 && a.children.length === b.children.length) return true;
    const threshold = thresholdFor(a, b);
    // Most pairs are the differently named fields of one record, or records of one name, and need no matching.
    const areAlikeInSize = Math.abs(a.texts - b.texts) <= Math.min(a.texts, b.texts);
    if (threshold === SAME_RECORD_DESPITE_CLASS && !areAlikeInSize) return false;
    if (threshold === SAME_RECORD_GIVEN_CLASS && areAlikeInSize && a.children[0]?.style === b.children[0]?.style)
      return true;
    return of(a, b) >= threshold;
  }
  return { of, isSameRecord };
}

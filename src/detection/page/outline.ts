import { LIMITS } from '../../list/limits.ts';
import { problem } from '../problems.ts';
import { remembering } from '../tally.ts';
import type { Look } from './appearance.ts';
import { childrenOf, headingLevelOf } from './flat-tree.ts';

/** A visible element or text, with what it holds summed up. */
export interface Box {
  node: Node;
  /** `#text` for text. */
  tag: string;
  role: string;
  /** Class names without their digits, so that `item-1` and `item-2` agree. */
  classes: string;
  /** The tag and first class, which mark out its kind. */
  style: string;
  /** From 1 to 6 for a heading, otherwise 0. */
  level: number;
  isBlock: boolean;
  parent: Box | undefined;
  children: Box[];
  depth: number;
  /** This box and its descendants are `boxes.slice(index, end)`. */
  index: number;
  end: number;
  /** Its text is `text.slice(from, to)`. */
  from: number;
  to: number;
  chars: number;
  linkChars: number;
  /** How many separate texts it holds. */
  texts: number;
  pictures: number;
  /** A hash of the tags of all that shows in it, equal for boxes that are built the same. */
  build: number;
  /** The link that it is, or is in. */
  link: Element | undefined;
}

/** One reading of part of a page. All later steps work on this, so the DOM is walked once. */
export interface Outline {
  /** In reading order. */
  boxes: Box[];
  /** All visible text, with a line feed wherever a block starts or ends. */
  text: string;
}

export const TEXT = '#text';
const HASH_PRIME = 16777619;

const SHOWS_OTHERS = new Set(['details', 'slot', 'iframe', 'frame']);
const UNTIDY = /[^\S ]|\s\s|[\u00ad\u200b]/;

/** A box that is being read. Most have only their own children, which are walked without being copied. */
interface Open {
  box: Box;
  next: Node | null;
  waiting: Node[] | undefined;
}

/** The nodes to read in place of an element's children, or undefined for all of its own. */
export type ChildrenToRead = (element: Element) => Node[] | undefined;

function openBox(box: Box, element: Element, childrenToRead: ChildrenToRead | undefined): Open {
  const children = childrenToRead?.(element) ?? (SHOWS_OTHERS.has(box.tag) ? childrenOf(element) : undefined);
  return children
    ? { box, next: null, waiting: children.toReversed() }
    : { box, next: (element.shadowRoot ?? element).firstChild, waiting: undefined };
}

/** Reads what is visible in `root`, which is taken to be visible itself. Refuses a page past the limit. */
export function readOutline(root: Element, look: Look, childrenToRead?: ChildrenToRead): Outline {
  const boxes: Box[] = [];
  const open: Open[] = [];
  const withoutDigits = remembering((names: string) => names.replace(/\d+/g, '').trim());
  const firstOf = remembering((names: string) => names.split(/\s/, 1)[0]);
  let text = '';
  // What `text` ends with, if that is a space or a line feed.
  let gap = '\n';
  let elements = 0;

  function part(mark: string): void {
    if (gap === '\n' || gap === mark) return;
    text += mark;
    gap = mark;
  }
  function start(node: Node, tag: string, parent: Box | undefined, isBlock: boolean): Box {
    if (isBlock) part('\n');
    const element = tag === TEXT ? undefined : (node as Element);
    const role = element?.getAttribute('role') ?? '';
    const names = element?.getAttribute('class');
    const classes = names ? withoutDigits(names) : '';
    const box: Box = {
      node,
      tag,
      role,
      classes,
      style: classes ? `${tag}.${firstOf(classes)}` : tag,
      level: element && (role || tag[0] === 'h') ? headingLevelOf(element) : 0,
      isBlock,
      parent,
      children: [],
      depth: parent ? parent.depth + 1 : 0,
      index: boxes.length,
      end: 0,
      from: text.length,
      to: 0,
      chars: 0,
      linkChars: 0,
      texts: 0,
      pictures: tag === 'img' ? 1 : 0,
      build: tag.length + 31 * tag.charCodeAt(0) + 997 * tag.charCodeAt(tag.length - 1),
      link: tag === 'a' && element?.hasAttribute('href') ? element : parent?.link,
    };
    boxes.push(box);
    parent?.children.push(box);
    return box;
  }
  function finish(box: Box): void {
    const { parent, build } = box;
    box.end = boxes.length;
    box.to = text.length;
    if (box.isBlock) part('\n');
    if (!parent || box.chars + box.pictures === 0) return;
    parent.chars += box.chars;
    parent.linkChars += box.linkChars;
    parent.texts += box.texts;
    parent.pictures += box.pictures;
    // Shifted down to 30 bits, which engines store without allocating.
    parent.build = (Math.imul(parent.build, HASH_PRIME) ^ (build >>> 3) ^ (build << 5)) >>> 2;
  }
  function readText(node: Text, parent: Box): void {
    const { data } = node;
    let words = data.trim();
    const isPadded = words.length < data.length;
    if (isPadded && !gap && /^[^\S\ufeff]/.test(data)) part(' ');
    if (words && UNTIDY.test(words))
      words = words
        .replace(/[\u00ad\u200b\ufeff]/g, '')
        .replace(/\s+/g, ' ')
        .trim();
    if (!words) return;
    const box = start(node, TEXT, parent, false);
    text += words;
    gap = '';
    box.chars = words.length;
    box.linkChars = box.link ? words.length : 0;
    box.texts = 1;
    finish(box);
    if (isPadded && /[^\S\ufeff]/.test(data.slice(-1))) part(' ');
  }

  let top: Open | undefined = openBox(start(root, root.localName, undefined, true), root, childrenToRead);
  while (top) {
    const node: Node | undefined = top.next ?? top.waiting?.pop();
    if (!node) {
      finish(top.box);
      top = open.pop();
      continue;
    }
    top.next &&= node.nextSibling;
    // Each call into the DOM counts here, so the type is asked for once.
    const type = node.nodeType;
    if (type === 3) readText(node as Text, top.box);
    if (type !== 1) continue;
    if (++elements > LIMITS.elementsOnPage) throw problem('pageTooLarge', { limit: LIMITS.elementsOnPage });
    const element = node as Element;
    const appearance = look(element);
    if (appearance === 'hidden') continue;
    open.push(top);
    top = openBox(start(element, element.localName, top.box, appearance === 'block'), element, childrenToRead);
  }
  return { boxes, text };
}

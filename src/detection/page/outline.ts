import { LIMITS } from '../../list/limits.ts';
import { remembering } from '../../text/tally.ts';
import { problem } from '../problems.ts';
import type { Look } from './appearance.ts';
import { childrenOf, headingLevelOf } from './flat-tree.ts';
import { partsLines } from './line-feeds.ts';
import { styleOf } from './styles.ts';
import { filledValue, iconName, isPosterGrid, pictureName } from './wordless.ts';

/** A visible element or text, with what it holds summed up. */
export interface Box {
  node: Node;
  /** `#text` for text, which may also be a form field's value or a poster's name. */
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
  /** The name of the picture or icon that it is, or of the first in it outside any link or button. */
  label: string;
  /** True only for a table's cell, which is kept, empty, because it may still take up a column. */
  isHidden: boolean;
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

const SHOWS_OTHERS = new Set(['slot', 'iframe', 'frame']);
const UNTIDY = /[^\S ]|\s\s|[\u00ad\u200b]/;
// Shared by all texts, which are half of the boxes.
const NO_CHILDREN: Box[] = [];

/** The nodes to read in place of an element's children, or undefined for all of its own. */
export type ChildrenToRead = (element: Element) => Node[] | undefined;

/** A box that is being read. Most have only their own children, which are walked without being copied. */
interface Open {
  box: Box;
  next: Node | null;
  waiting: Node[] | undefined;
  /** The text before it, to go back to if it proves to be a grid of posters. */
  textBefore: string;
  /** The nearest table cell or list item that it is or is in. */
  item: 'cell' | 'li' | undefined;
  /** Whether its pictures' names are read as text. */
  namesPictures: boolean;
  /** Whether line feeds part its lines; unknown until its text has one. */
  partsLines: boolean | undefined;
}

export const isCell = (tag: string, role: string | null): boolean =>
  tag === 'td' || tag === 'th' || (!!role && (role.endsWith('cell') || role.endsWith('header')));

/** What a closed details element unfolds is read; a menu that it drops over the page is not. */
function isDropDown(element: Element, details: Box): boolean {
  if (element.localName === 'summary' || (details.node as Element).hasAttribute('open')) return false;
  return (
    /^(?:menu|dialog|listbox)$/.test(element.getAttribute('role') ?? '') ||
    /absolute|fixed/.test(styleOf(element)('position'))
  );
}

/** Reads what is visible in `root`, which is taken to be visible itself. Refuses a page past the limit. */
export function readOutline(root: Element, look: Look, childrenToRead?: ChildrenToRead): Outline {
  const boxes: Box[] = [];
  const open: Open[] = [];
  // Equal styles are one string, which is quicker to compare than to build again.
  const kindsOf = remembering((tag: string) =>
    remembering((names: string) => {
      const classes = names.replace(/\d+/g, '').trim();
      return { classes, style: classes ? `${tag}.${classes.split(/\s/, 1)[0]}` : tag };
    }),
  );
  let text = '';
  // What `text` ends with, if that is a space or a line feed.
  let gap = '\n';
  let elements = 0;
  let lastGrid: Box | undefined;

  function part(mark: string): void {
    if (gap === '\n' || gap === mark) return;
    text += mark;
    gap = mark;
  }
  function start(node: Node, tag: string, parent: Box | undefined, isBlock: boolean): Box {
    if (isBlock) part('\n');
    // A line feed that parts lines is given as a br, whose node is the text.
    const element = tag === TEXT || tag === 'br' ? undefined : (node as Element);
    const role = element?.getAttribute('role') ?? '';
    const names = element?.getAttribute('class');
    const kind = names ? kindsOf(tag)(names) : undefined;
    const box: Box = {
      node,
      tag,
      role,
      classes: kind?.classes ?? '',
      style: kind?.style ?? tag,
      level: element && (role || tag[0] === 'h') ? headingLevelOf(element) : 0,
      isBlock,
      parent,
      children: tag === TEXT ? NO_CHILDREN : [],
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
      label: tag === 'img' ? pictureName(node as Element) : '',
      isHidden: false,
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
    if (box.label && parent && box.tag !== 'a' && box.tag !== 'button') parent.label ||= box.label;
    if (!parent || box.chars + box.pictures === 0) return;
    parent.chars += box.chars;
    parent.linkChars += box.linkChars;
    parent.texts += box.texts;
    parent.pictures += box.pictures;
    // Shifted down to 30 bits, which engines store without allocating.
    parent.build = (Math.imul(parent.build, HASH_PRIME) ^ (build >>> 3) ^ (build << 5)) >>> 2;
  }
  function readWords(node: Node, data: string, parent: Box, trimmed = data.trim()): void {
    let words = trimmed;
    const isPadded = words.length < data.length;
    if (isPadded && !gap && data[0] !== words[0] && data[0] !== '\ufeff') part(' ');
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
    if (isPadded && !data.endsWith(trimmed) && !data.endsWith('\ufeff')) part(' ');
  }
  /** Whether a line feed in `data` has words on both sides. Most only indent the markup, and styles are slow to ask for. */
  function mayPartLines(data: string, words: string, { box, next }: Open): boolean {
    if (words.includes('\n')) return true;
    const followsWords = gap !== '\n' && box.children.length > 0;
    if (!words) return followsWords && data === '\n' && next !== null;
    return (followsWords && data[0] === '\n') || (next !== null && data.endsWith('\n'));
  }
  function readText(node: Text, holder: Open): void {
    const { data } = node;
    const words = data.trim();
    if (!words && gap === '\n' && !holder.partsLines) return;
    if (holder.partsLines === undefined && mayPartLines(data, words, holder))
      holder.partsLines = partsLines(holder.box.node as Element);
    if (!holder.partsLines) {
      readWords(node, data, holder.box, words);
      return;
    }
    for (const [at, line] of data.split('\n').entries()) {
      if (at > 0) finish(start(node, 'br', holder.box, true));
      readWords(node, line, holder.box);
    }
  }
  /** An element with no text to see may still be a value, an icon, or a cell that holds its place. */
  function readWordless(element: Element, { box: parent, item }: Open): void {
    const tag = element.localName;
    const isHidden = (parent.tag === 'tr' || parent.role === 'row') && isCell(tag, element.getAttribute('role'));
    const value = item ? filledValue(element, tag) : '';
    const label = isHidden ? '' : iconName(element, tag, item === 'cell' && parent.chars === 0);
    if (!(isHidden || value || label)) return;
    if (value) part(' ');
    const box = start(element, tag, parent, false);
    box.label = label;
    box.isHidden = isHidden;
    readWords(element, value && `${value} `, box);
    finish(box);
  }
  function enter(
    element: Element,
    isBlock: boolean,
    outer: Open | undefined,
    namesPictures = outer?.namesPictures ?? false,
  ): Open {
    const box = start(element, element.localName, outer?.box, isBlock);
    const textBefore = text;
    if (namesPictures && box.tag === 'img') readWords(element, ` ${box.label} `, box);
    const children = childrenToRead?.(element) ?? (SHOWS_OTHERS.has(box.tag) ? childrenOf(element) : undefined);
    return {
      box,
      next: children ? null : (element.shadowRoot ?? element).firstChild,
      waiting: children?.toReversed(),
      textBefore,
      item: isCell(box.tag, box.role) ? 'cell' : box.tag === 'li' ? 'li' : outer?.item,
      namesPictures,
      partsLines: undefined,
    };
  }
  /** Only at its end is a box known to be a grid of posters. It is then read again, with their names. */
  function leave({ box, textBefore, namesPictures }: Open): Open | undefined {
    const followsGrid = lastGrid !== undefined && lastGrid.parent === box.parent && lastGrid.style === box.style;
    if (namesPictures || box.pictures === 0 || !isPosterGrid(boxes, box, followsGrid)) {
      finish(box);
      return open.pop();
    }
    boxes.length = box.index;
    box.parent?.children.pop();
    text = textBefore;
    gap = box.isBlock ? '\n' : '';
    lastGrid = box;
    return enter(box.node as Element, box.isBlock, open.at(-1), true);
  }

  let top: Open | undefined = enter(root, true, undefined);
  while (top) {
    const node: Node | undefined = top.next ?? top.waiting?.pop();
    if (!node) {
      top = leave(top);
      continue;
    }
    top.next &&= node.nextSibling;
    // Each call into the DOM counts here, so the type is asked for once.
    const type = node.nodeType;
    if (type === 3) readText(node as Text, top);
    if (type !== 1) continue;
    if (++elements > LIMITS.elementsOnPage) throw problem('pageTooLarge', { limit: LIMITS.elementsOnPage });
    const element = node as Element;
    const appearance = look(element);
    if (appearance === 'hidden') readWordless(element, top);
    else if (top.box.tag !== 'details' || !isDropDown(element, top.box)) {
      open.push(top);
      top = enter(element, appearance === 'block', top);
    }
  }
  return { boxes, text };
}

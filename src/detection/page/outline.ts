import { LIMITS } from '../../list/limits.ts';
import { problem } from '../problems.ts';
import type { Look } from './appearance.ts';
import { childrenOf, isElement, isText } from './flat-tree.ts';

/** A visible element or text, with what it holds summed up. */
export interface Box {
  node: Node;
  /** `#text` for text. */
  tag: string;
  role: string;
  /** Class names without their digits, so that `item-1` and `item-2` agree. */
  classes: string;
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

function createBox(node: Node, parent: Box | undefined, index: number, from: number): Box {
  const element = isElement(node) ? node : undefined;
  const tag = element?.localName ?? TEXT;
  return {
    node,
    tag,
    role: element?.getAttribute('role') ?? '',
    classes: element?.getAttribute('class')?.replace(/\d+/g, '').trim() ?? '',
    isBlock: false,
    parent,
    children: [],
    depth: parent ? parent.depth + 1 : 0,
    index,
    end: index + 1,
    from,
    to: from,
    chars: 0,
    linkChars: 0,
    texts: 0,
    pictures: tag === 'img' ? 1 : 0,
    build: tag.length + 31 * tag.charCodeAt(0) + 997 * tag.charCodeAt(tag.length - 1),
    link: tag === 'a' && element?.hasAttribute('href') ? element : parent?.link,
  };
}

/** A box that is being read. Most have only their own children, which are walked without being copied. */
interface Open {
  box: Box;
  next: Node | null;
  waiting: Node[] | undefined;
}

function openBox(box: Box, element: Element): Open {
  const isFolded = box.tag === 'details' && !element.hasAttribute('open');
  if (!isFolded && box.tag !== 'slot' && !box.tag.endsWith('frame')) {
    return { box, next: (element.shadowRoot ?? element).firstChild, waiting: undefined };
  }
  const shown = childrenOf(element).filter((child) => !isFolded || child.nodeName.toLowerCase() === 'summary');
  return { box, next: null, waiting: shown.reverse() };
}

/** Reads what is visible in `root`, which is taken to be visible itself. Refuses a page past the limit. */
export function readOutline(root: Element, look: Look): Outline {
  const boxes: Box[] = [];
  const parts: string[] = [];
  const open: Open[] = [];
  let length = 0;
  let last = '\n';
  let elements = 0;

  function write(text: string): void {
    if (text === '') return;
    parts.push(text);
    length += text.length;
    last = text.charAt(text.length - 1);
  }
  function start(node: Node, parent: Box | undefined, isBlock: boolean): Box {
    if (isBlock && last !== '\n') write('\n');
    const box = createBox(node, parent, boxes.length, length);
    box.isBlock = isBlock;
    boxes.push(box);
    parent?.children.push(box);
    return box;
  }
  function finish(box: Box): void {
    box.end = boxes.length;
    box.to = length;
    if (box.isBlock && last !== '\n') write('\n');
    if (!box.parent) return;
    box.parent.chars += box.chars;
    box.parent.linkChars += box.linkChars;
    box.parent.texts += box.texts;
    box.parent.pictures += box.pictures;
    if (box.chars + box.pictures > 0)
      box.parent.build = Math.imul(box.parent.build, HASH_PRIME) ^ (box.build >>> 3) ^ (box.build << 5);
  }
  function readText(node: Text, parent: Box): void {
    const { data } = node;
    const words = data
      .trim()
      .replace(/[\u00ad\u200b\ufeff]/g, '')
      .replace(/\s{2,}|[^\S ]/g, ' ')
      .trim();
    if (last !== ' ' && last !== '\n' && /^[^\S\ufeff]/.test(data)) write(' ');
    if (words === '') return;
    const box = start(node, parent, false);
    write(words);
    box.chars = words.length;
    box.linkChars = box.link ? words.length : 0;
    box.texts = 1;
    finish(box);
    if (/[^\S\ufeff]/.test(data.charAt(data.length - 1))) write(' ');
  }

  open.push(openBox(start(root, undefined, true), root));
  for (let top = open.at(-1); top; top = open.at(-1)) {
    const node: Node | undefined = top.next ?? top.waiting?.pop();
    top.next &&= top.next.nextSibling;
    if (!node) {
      finish(top.box);
      open.pop();
    } else if (isText(node)) {
      readText(node, top.box);
    } else if (isElement(node)) {
      if (++elements > LIMITS.elementsOnPage) throw problem('pageTooLarge', { limit: LIMITS.elementsOnPage });
      const appearance = look(node);
      if (appearance === 'hidden') continue;
      open.push(openBox(start(node, top.box, appearance === 'block'), node));
    }
  }
  return { boxes, text: parts.join('') };
}

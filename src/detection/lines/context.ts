import { pageWording } from '../../text/languages/index.ts';
import { sum } from '../../text/tally.ts';
import type { Look } from '../page/appearance.ts';
import { childrenOf, headingLevelOf, isElement, isText, parentOf } from '../page/flat-tree.ts';
import { readOutline } from '../page/outline.ts';
import { FRAMING_HEADING, isQuantity, isSentence, STEPS_HEADING, THINGS_HEADING } from '../wording.ts';

export interface Context {
  title: string;
  paragraph: string;
}

/** A heading, or a block of text, that comes before a list. */
interface Passage {
  text: string;
  /** From 1 to 6 for a heading, `LABEL` for what serves as one, otherwise 0. */
  level: number;
  isParagraph: boolean;
}

export const LABEL = 7;
// How far back a title is sought. This reads the DOM, not an outline, so that hovering and detection agree.
const NODES_SEARCHED = 1000;
const LONGEST_LABEL = 80;
const LONGEST_CONTEXT = 2000;
// Outside a p element, anything shorter is more likely a date, a count or a control.
const SHORTEST_PARAGRAPH = 40;
const NOT_CONTEXT = /^(?:nav|aside|footer|form|button|label|figure|ul|ol|dl|table|tr|li|details)$/;
const CAPTION = /^(?:(?:fig)?caption|legend|summary)$/;
const LIST = /^(?:ul|ol|dl|table)$/;
const TEXT_FIELD = 'input:is([type=search], [type=text], [type=email], :not([type]))';
const CONTROL = 'button, select, input:not([type=hidden]), [role=button], [role=switch], [role=tab], a[href="#"]';
// A toolbar's labels and hints come to less text than this.
const LONGEST_TOOLBAR = 160;
// Breadcrumbs and pagers are links with a few words between them.
const MOST_LINKED = 0.7;
// With more passages than this between them, a label or a heading is no longer the list's own.
const PASSAGES_UNDER = { label: 1, heading: 2 };
// Far from the list, a heading this low is a side panel's.
const MINOR_HEADING = 4;
const PASSAGES_READ = 5;

// "4,187 results" and "Showing 1-50" describe the view, not the list.
const TALLY_FORMS = [
  String.raw`^[\d.,]+\+? ${pageWording('results')}$`,
  String.raw`\(?\b${pageWording('showing')}:? \d+ ?(?:[–-]|${pageWording('rangeLink')} \d|${pageWording('results')}).*`,
  String.raw`^(?:\S+ )?\d+ ?[–-] ?\d+ \S{1,3} [\d.,]+(?: \S+)?$`,
  String.raw`^${pageWording('pageParameter')} \d+ ?(?:/|${pageWording('rangeLink')}) ?\d+$`,
];
const TALLY = new RegExp(TALLY_FORMS.join('|'), 'i');
// Permalink signs, "[edit]" and links to elsewhere share many headings.
const HEADING_LINK = /^[^«]{1,30}» |\s?(?:¶|(?<![A-Z])#|\[[^\d\]]{2,30}\])$/g;

const tidy = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, LONGEST_CONTEXT)
    .replace(/[\ud800-\udbff]$/, '');

/** "Ingredients" and "Method" head a whole list, whatever subheadings come under them. */
const namesPart = (text: string): boolean => THINGS_HEADING.test(text) || STEPS_HEADING.test(text);

function visibleText(element: Element, look: Look): string {
  const outline = readOutline(element, (inner) =>
    inner.localName === 'button' && inner.textContent !== element.textContent ? 'hidden' : look(inner),
  );
  return tidy(tidy(outline.text).replace(HEADING_LINK, '').replace(TALLY, ''));
}

function levelOf(element: Element, tag: string): number {
  const isBanner =
    tag === 'tr' && (element as HTMLTableRowElement).rowIndex === 0 && element.querySelector('th[colspan]:only-child');
  return headingLevelOf(element) || (isBanner || CAPTION.test(tag) ? LABEL : 0);
}

/** Whether a block shares a small box with something to press or fill in, as "Scale" does with its buttons. */
function isInToolbar(block: Element | undefined, start: Node): boolean {
  for (let box = block; box && !box.contains(start); box = box.parentElement ?? undefined) {
    if (tidy(box.textContent ?? '').length > LONGEST_TOOLBAR || box.querySelector('h1, h2, h3, h4')) return false;
    if (box.querySelector(CONTROL)) return true;
  }
  return false;
}

function passageOf(texts: Text[], block: Element | undefined, start: Node): Passage[] {
  const text = tidy(texts.reduce((after, { data }) => data + after, ''));
  if (!/\p{L}{2}/u.test(text) || text.search(TALLY) === 0) return [];
  const lengthOf = (nodes: Text[]): number => sum(nodes, ({ data }) => data.trim().length);
  const shareIn = (selector: string): number =>
    lengthOf(texts.filter((node) => node.parentElement?.closest(selector))) / lengthOf(texts);
  if (shareIn('a') > MOST_LINKED) return [];
  const isShort = text.length <= LONGEST_LABEL;
  // An amount is a line that the list should have had.
  if (isShort && !isSentence(text) && !text.endsWith(':') && isQuantity(text)) return [];
  const isLabel = isShort && (shareIn('b, strong') === 1 || /title|heading/i.test(block?.getAttribute('class') ?? ''));
  const isProse = block?.localName === 'p' && isSentence(text);
  if (isShort && !isProse && !(isLabel && namesPart(text)) && isInToolbar(block, start)) return [];
  const isParagraph = block?.localName === 'p' || text.length >= SHORTEST_PARAGRAPH;
  return [
    {
      text,
      level: isLabel || (text.length < SHORTEST_PARAGRAPH && !isParagraph && namesPart(text)) ? LABEL : 0,
      isParagraph,
    },
  ];
}

/** What a reader passes on going up the page from `start`, through any wrappers. */
function* passagesBefore(start: Node, look: Look, wantsText: () => boolean): Generator<Passage> {
  const texts: Text[] = [];
  const closeBlock = (block?: Element): Passage[] => passageOf(texts.splice(0), block, start);
  const waiting: (Node | { leaves: Element })[] = [];
  let at: Node | undefined = start;
  // A heading that shares a box with another list or a search form, as in a panel of filters, is theirs.
  let isOthersBox = false;
  // Above a header with the site's menu there are only notices.
  let isAtTop = false;
  for (let left = NODES_SEARCHED; at && left > 0; left--) {
    const next = waiting.pop();
    if (!next) {
      if (isAtTop) break;
      const sibling: Node | null = at === at.ownerDocument?.body ? null : at.previousSibling;
      const parent: Element | undefined = sibling ? undefined : parentOf(at);
      isOthersBox = false;
      if (sibling) waiting.push(sibling);
      else if (texts.length > 0) yield* closeBlock(parent);
      at = sibling ?? parent;
    } else if ('leaves' in next) {
      if (texts.length > 0) yield* closeBlock(next.leaves);
    } else if (isText(next)) {
      if (!isOthersBox && wantsText() && (texts.length > 0 || next.data.trim())) texts.push(next);
    } else if (isElement(next)) {
      const tag = next.localName;
      if (tag === 'p' && !wantsText()) continue;
      const appearance = look(next);
      if (appearance === 'hidden') continue;
      if (tag === 'br' && texts.length > 0) texts.push(next.ownerDocument.createTextNode(' '));
      else if (appearance === 'block' && texts.length > 0) yield* closeBlock();
      const level = levelOf(next, tag);
      isAtTop ||= tag === 'header' && next.querySelector('nav') !== null;
      isOthersBox ||= LIST.test(tag) || (tag === 'form' && next.querySelector(TEXT_FIELD) !== null);
      if (level === 1 || (level && !isOthersBox)) yield { text: visibleText(next, look), level, isParagraph: false };
      if (level || NOT_CONTEXT.test(tag)) continue;
      if (appearance === 'block') waiting.push({ leaves: next });
      for (const child of childrenOf(next).slice(-left)) waiting.push(child);
    }
  }
}

/** The name that the markup gives the list, for readers who cannot see it. */
function accessibleName(container: Element, look: Look): { labelledBy: string; label: string } {
  const list = container.localName === 'tbody' ? (container.parentElement ?? container) : container;
  const id = list.getAttribute('aria-labelledby')?.split(/\s/, 1)[0];
  const heading = id ? (list.getRootNode() as Document).getElementById?.(id) : undefined;
  return { labelledBy: heading ? visibleText(heading, look) : '', label: tidy(list.getAttribute('aria-label') ?? '') };
}

/**
 * The title and the paragraph before `start`, the list's first node. Headings of `innerLevel` or
 * lower are the list's own subheadings or items, so the title is sought above them.
 */
export function contextOf(start: Node, container: Element, innerLevel: number, look: Look): Context {
  const { labelledBy, label } = accessibleName(container, look);
  const passed: Passage[] = [];
  let title: Passage | undefined;
  let fallback = '';
  // Past a few passages, only a heading can still matter.
  const wantsText = (): boolean => passed.length <= PASSAGES_READ;
  for (const passage of passagesBefore(start, look, wantsText)) {
    const { level, text } = passage;
    if (title && level > 0) {
      if (level <= title.level && passed.length === 0 && namesPart(text) && !namesPart(title.text)) title = passage;
      break;
    }
    // A caption sits inside its table, so the paragraph is still to come.
    if (level === 0 && !(title && title.level < LABEL)) passed.push(passage);
    else if (level === 0) break;
    else if (level >= innerLevel || (level >= MINOR_HEADING && level < LABEL && passed.length > PASSAGES_UNDER.heading))
      fallback ||= text;
    else if (level > 1 && passed.length > 0 && innerLevel <= LABEL && FRAMING_HEADING.test(text)) continue;
    else if (text && (level < LABEL || passed.length <= PASSAGES_UNDER.label)) title = passage;
    if (title && (passed.length > 0 || title.level <= 2)) break;
  }
  // "For the sauce:" heads the first part of a list that has others.
  const hasParts = innerLevel <= LABEL || namesPart(title?.text ?? '');
  const prose = passed.filter(({ text }) => !(hasParts && text.length < SHORTEST_PARAGRAPH && text.endsWith(':')));
  const paragraph =
    prose.find(({ isParagraph }) => isParagraph) ??
    prose.find(({ text }) => isSentence(text) || (prose.length === 1 && text.includes(' ')));
  const isNear = passed.length <= PASSAGES_UNDER.heading && title !== undefined && title.level > 1;
  return {
    title: labelledBy || (isNear ? title?.text : label) || title?.text || fallback,
    paragraph: paragraph?.text ?? '',
  };
}

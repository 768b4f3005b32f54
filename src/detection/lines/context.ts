import type { Look } from '../page/appearance.ts';
import { childrenOf, headingLevelOf, isElement, isText, parentOf } from '../page/flat-tree.ts';
import { readOutline } from '../page/outline.ts';
import { FRAMING_HEADING } from '../wording.ts';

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
const NODES_SEARCHED = 1500;
const LONGEST_LABEL = 80;
const LONGEST_CONTEXT = 2000;
// Outside a p element, anything shorter is more likely a date, a count or a control.
const SHORTEST_PARAGRAPH = 40;
const NOT_CONTEXT = /^(?:nav|aside|footer|form|button|label|figure|ul|ol|dl|table|tr|li)$/;
const CAPTION = /^(?:(?:fig)?caption|legend|summary)$/;
const LIST = /^(?:ul|ol|dl|table)$/;
const CONTROL_LABEL = /^(?:sort|filter|show|view|order|page)\b.{0,12}$/i;

// "4,187 results" and "Showing 1-50" describe the view, not the list.
const TALLY =
  /^[\d.,]+\+? (?:result\S*|items|produ[ck]t\S*|ergebnisse)(?: found)?$|\(?\b(?:showing|displaying|mostrando|exibindo):? \d+ ?(?:[–-]|(?:to|of|de|a) \d|result).*/i;
// Permalink signs, "[edit]" and links to elsewhere share many headings.
const HEADING_LINK = /^[^«]{1,30}» |\s?(?:¶|(?<![A-Z])#|\[[^\d\]]{2,30}\])$/g;

const tidy = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, LONGEST_CONTEXT)
    .replace(/[\ud800-\udbff]$/, '');

function visibleText(element: Element, look: Look): string {
  const outline = readOutline(element, (inner) =>
    inner.localName === 'button' && inner.textContent !== element.textContent ? 'hidden' : look(inner),
  );
  return tidy(tidy(outline.text).replace(HEADING_LINK, '').replace(TALLY, ''));
}

function levelOf(element: Element): number {
  const isBanner = (element as HTMLTableRowElement).rowIndex === 0 && element.querySelector('th[colspan]:only-child');
  return headingLevelOf(element) || (isBanner || CAPTION.test(element.localName) ? LABEL : 0);
}

function passageOf(texts: Text[], block: Element | undefined): Passage[] {
  const text = tidy(
    texts
      .map(({ data }) => data)
      .reverse()
      .join(''),
  );

  const within = (selector: string): boolean =>
    texts.every((node) => !node.data.trim() || node.parentElement?.closest(selector));
  if (!/\p{L}/u.test(text) || within('a') || CONTROL_LABEL.test(text) || text.search(TALLY) === 0) return [];
  const isLabel =
    text.length <= LONGEST_LABEL && (within('b, strong') || /title|heading/i.test(block?.getAttribute('class') ?? ''));
  return [
    { text, level: isLabel ? LABEL : 0, isParagraph: block?.localName === 'p' || text.length >= SHORTEST_PARAGRAPH },
  ];
}

/** What a reader passes on going up the page from `start`, through any wrappers. */
function* passagesBefore(start: Node, look: Look): Generator<Passage> {
  const texts: Text[] = [];
  const closeBlock = (block?: Element): Passage[] => (texts.length > 0 ? passageOf(texts.splice(0), block) : []);
  const waiting: (Node | { leaves: Element })[] = [];
  let at: Node | undefined = start;
  // A heading that shares a box with another list, as in a panel of filters, is that list's.
  let isOthersBox = false;
  for (let left = NODES_SEARCHED; at && left > 0; left--) {
    const next = waiting.pop();
    if (!next) {
      const sibling: Node | null = at === at.ownerDocument?.body ? null : at.previousSibling;
      const parent: Element | undefined = sibling ? undefined : parentOf(at);
      isOthersBox = false;
      if (sibling) waiting.push(sibling);
      else yield* closeBlock(parent);
      at = sibling ?? parent;
    } else if ('leaves' in next) {
      yield* closeBlock(next.leaves);
    } else if (isText(next)) {
      if (!isOthersBox && (texts.length > 0 || next.data.trim())) texts.push(next);
    } else if (isElement(next)) {
      const appearance = look(next);
      if (appearance === 'hidden') continue;
      if (next.localName === 'br') texts.push(next.ownerDocument.createTextNode(' '));
      else if (appearance === 'block') yield* closeBlock();
      const level = levelOf(next);
      isOthersBox ||= LIST.test(next.localName);
      if (level === 1 || (level && !isOthersBox)) yield { text: visibleText(next, look), level, isParagraph: false };
      if (level || NOT_CONTEXT.test(next.localName)) continue;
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
  for (const passage of passagesBefore(start, look)) {
    const { level, text } = passage;
    // A caption sits inside its table, so the paragraph is still to come.
    if (title && level > 0) break;
    if (level === 0) passed.push(passage);
    else if (level >= innerLevel) fallback ||= text;
    else if (level > 1 && passed.length > 0 && innerLevel <= LABEL && FRAMING_HEADING.test(text)) continue;
    else if (text && (level < LABEL || passed.length < 2)) title = passage;
    if (title && (title.level < LABEL || passed.length > 0)) break;
  }
  const paragraph = passed.find(({ isParagraph }) => isParagraph) ?? passed[0];
  const isNear = passed.length < 3 && title !== undefined && title.level > 1;
  return {
    title: labelledBy || (isNear ? title?.text : label) || title?.text || fallback,
    paragraph: paragraph?.text ?? '',
  };
}

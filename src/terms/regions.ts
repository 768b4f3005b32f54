import { LIMITS } from '../list/limits.ts';
import { type Furniture, furnitureOf, isUnread } from './furniture.ts';
import { wordSet } from './word-set.ts';

/** An element as a range of the page's pieces of text, with what it holds summed up. */
export interface TextRange {
  tag: string;
  start: number;
  end: number;
  furniture: Furniture | undefined;
  isMain: boolean;
  isEmphasis: boolean;
  /** Whether it is or holds the main element or a first-level heading. */
  holdsLead: boolean;
  characters: number;
  linkCharacters: number;
  links: number;
}

export interface PageText {
  /** Text in reading order, with a line break at each edge of a block. */
  pieces: string[];
  /** In document order, the body first. */
  regions: TextRange[];
}

const INLINE_TAGS =
  wordSet(`a abbr acronym b bdi bdo big cite code data del dfn em font i ins kbd label mark q ruby s samp
  small span strong sub sup time tt u var wbr`);
const EMPHASIS_TAGS = wordSet('h1 h2 h3 h4 h5 h6 b strong th caption legend summary');
const BOLD_STYLE = /font-weight\s*:\s*(?:bold|[6-9]00)/i;
const [ELEMENT, TEXT] = [1, 3];

function regionOf(element: Element, start: number): TextRange {
  const [tag, role] = [element.localName, element.getAttribute('role')];
  const isMain = tag === 'main' || role === 'main';
  return {
    tag,
    start,
    end: start,
    furniture: furnitureOf(element),
    isMain,
    isEmphasis: EMPHASIS_TAGS.has(tag) || role === 'heading' || BOLD_STYLE.test(element.getAttribute('style') ?? ''),
    holdsLead: isMain || tag === 'h1',
    characters: 0,
    linkCharacters: 0,
    links: tag === 'a' && element.hasAttribute('href') ? 1 : 0,
  };
}

/** Walks the tree once and without recursion, as far as the limit on elements. */
export function readRegions(body: Element): PageText {
  const pieces: string[] = [];
  const regions = [regionOf(body, 0)];
  const open = regions.map((region): { region: TextRange; next: Node | null } => ({ region, next: body.firstChild }));
  const markEdge = ({ tag }: TextRange): void => {
    if (!INLINE_TAGS.has(tag)) pieces.push('\n');
  };

  function close(region: TextRange, parent: TextRange | undefined): void {
    region.end = pieces.length;
    markEdge(region);
    if (region.tag === 'a' && region.links > 0) region.linkCharacters = region.characters;
    if (!parent) return;
    parent.characters += region.characters;
    parent.linkCharacters += region.linkCharacters;
    parent.links += region.links;
    parent.holdsLead ||= region.holdsLead;
  }

  for (let top = open.at(-1); top; top = open.at(-1)) {
    const node = top.next;
    if (!node || regions.length >= LIMITS.elementsOnPage) {
      open.pop();
      close(top.region, open.at(-1)?.region);
      continue;
    }
    top.next = node.nextSibling;
    if (node.nodeType === TEXT) {
      const text = (node.nodeValue ?? '').replace(/\s+/g, ' ');
      pieces.push(text);
      top.region.characters += text.trim().length;
    } else if (node.nodeType === ELEMENT && !isUnread(node as Element)) {
      const region = regionOf(node as Element, pieces.length);
      markEdge(region);
      regions.push(region);
      open.push({ region, next: node.firstChild });
    }
  }
  return { pieces, regions };
}

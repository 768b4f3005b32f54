import { webUrl } from '../list/address.ts';
import type { Page } from '../list/model.ts';
import { cleanAddress, namesAFile } from './addresses.ts';

// A site's whole index fits; the work on a page made of nothing but links is bounded.
const MAX_LINKS = 5000;
const MAX_ANCHOR_CHARACTERS = 200;
const NEARBY_CHARACTERS = 80;
const NEARBY_NODES = 4;
// Also ends the climb where a form's field is named "parentElement", and so stands in for the form's parent.
const MAX_ANCESTORS = 30;
const LISTS = new Set(['ul', 'ol', 'dl', 'table', 'nav', 'p']);

export interface Link {
  url: string;
  anchor: string;
  /** The text on both sides, up to the next link. */
  nearby: string;
  /** The same for the links of one list, table or paragraph, or of a run of like cards: these are siblings. */
  group: number;
}

/** What the page's robots meta tags, for all robots or for us, forbid. */
export function robotsWishes(document: Document): { noIndex: boolean; noFollow: boolean } {
  const wishes = [...document.querySelectorAll('meta[name]')]
    .filter((meta) => /^(robots|listkin)$/i.test(meta.getAttribute('name')?.trim() ?? ''))
    .flatMap(
      (meta) =>
        meta
          .getAttribute('content')
          ?.toLowerCase()
          .match(/[\w-]+(\s*:\s*\w+)?/g) ?? [],
    );
  const forbids = (wish: string): boolean => wishes.includes(wish) || wishes.includes('none');
  return { noIndex: forbids('noindex'), noFollow: forbids('nofollow') };
}

function targetOf(element: Element): string | undefined {
  if (element.localName !== 'meta') return element.getAttribute('href') ?? element.getAttribute('src') ?? undefined;
  if (element.getAttribute('http-equiv')?.toLowerCase() !== 'refresh') return undefined;
  return /url\s*=\s*['"]?([^'"]+)/i.exec(element.getAttribute('content') ?? '')?.[1];
}

function anchorOf(link: Element): string {
  const label = link.textContent?.trim() || link.querySelector('img')?.getAttribute('alt') || '';
  return `${label} ${link.getAttribute('title') ?? ''}`.replace(/\s+/g, ' ').slice(0, MAX_ANCHOR_CHARACTERS);
}

/** The link, or the outermost of the wrappers that hold no other element and no text beside it. */
function wrapperOf(link: Element): Element {
  const isBlank = (node: Node | null): boolean =>
    !node || (node.nodeType === node.TEXT_NODE && !node.nodeValue?.trim());
  const isAlone = (at: Element): boolean =>
    !at.previousElementSibling && !at.nextElementSibling && isBlank(at.previousSibling) && isBlank(at.nextSibling);
  let wrapper = link;
  for (let climbed = 0; climbed < MAX_ANCESTORS && wrapper.parentElement && isAlone(wrapper); climbed++) {
    wrapper = wrapper.parentElement;
  }
  return wrapper;
}

function textBeside(start: Element, side: 'previousSibling' | 'nextSibling'): string {
  const texts: string[] = [];
  for (let node = start[side]; node && texts.length < NEARBY_NODES; node = node[side]) {
    const element = node.nodeType === node.ELEMENT_NODE ? (node as Element) : undefined;
    if (element && (/^(a|script|style)$/.test(element.localName) || element.querySelector('a'))) break;
    texts.push(node.nodeType === node.COMMENT_NODE ? '' : (node.textContent ?? '').trim());
  }
  return side === 'nextSibling'
    ? texts.join(' ').slice(0, NEARBY_CHARACTERS)
    : texts.reverse().join(' ').slice(-NEARBY_CHARACTERS);
}

/** The list that holds the link, or else the tags and classes on the way to it, which like cards share. */
function placeOf(link: Element): Element | string {
  const steps: string[] = [];
  for (let at = link.parentElement; at && steps.length < MAX_ANCESTORS; at = at.parentElement) {
    const isItemText = at.localName === 'p' && /^(li|td|dd|dt)$/.test(at.parentElement?.localName ?? '');
    if (LISTS.has(at.localName) && !isItemText) return at;
    steps.push(`${at.localName}.${at.getAttribute('class')?.match(/^[a-z]+/i) ?? ''}`);
  }
  return steps.join();
}

/** The links that a robot may follow to other web pages, in the page's order. One address may come several times. */
export function readLinks({ document, url: pageUrl }: Page): Link[] {
  if (robotsWishes(document).noFollow) return [];
  const base = webUrl(document.querySelector('base[href]')?.getAttribute('href') ?? '', pageUrl)?.href ?? pageUrl;
  const own = cleanAddress(pageUrl);
  const groups = new Map<Element | string, number>();
  const links: Link[] = [];
  for (const element of document.querySelectorAll('a[href], area[href], frame[src], meta[http-equiv]')) {
    if (/\bnofollow\b/i.test(element.getAttribute('rel') ?? '') || element.hasAttribute('download')) continue;
    const target = targetOf(element);
    const url = target && cleanAddress(target, base);
    if (!url || url === own || namesAFile(url)) continue;
    const place = placeOf(element);
    const group = groups.get(place) ?? groups.size;
    groups.set(place, group);
    const wrapper = wrapperOf(element);
    const nearby = `${textBeside(wrapper, 'previousSibling')} ${textBeside(wrapper, 'nextSibling')}`;
    if (links.push({ url, anchor: anchorOf(element), nearby, group }) === MAX_LINKS) break;
  }
  return links;
}

import { webUrl } from '../../list/address.ts';
import { remembering } from '../../text/tally.ts';
import { attributeOf, findIn, type Row } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';

// Smaller pictures are icons, flags and trackers.
const SMALLEST_PICTURE = 25;
const LAZY_SOURCE = /^data-(?:[\w-]*-)?(?:src|srcset|original|lazy|lazyload|url)$/;
const PLACEHOLDER = /(?:^|[/_-])(?:blank|spacer|placeholder|transparent|pixel|loading|1x1)[\w-]*\.(?:gif|png|svg)/i;

/** An element's address as an absolute http or https one, or undefined. */
export type Resolve = (element: Element, address: string) => string | undefined;

/** Resolves addresses as each element's document would, had the page been loaded from `pageUrl`. */
export function createResolver(pageUrl: string): Resolve {
  const baseOf = remembering((document: Document) => {
    const own = document.defaultView?.frameElement ? webUrl(document.baseURI) : undefined;
    // A parsed document's baseURI is that of whoever parsed it, so its base element is read instead.
    const declared = document.head?.querySelector('base[href]')?.getAttribute('href') ?? '';
    return (own ?? webUrl(declared, webUrl(pageUrl)?.href))?.href ?? '';
  });
  return (element, address) => webUrl(address, baseOf(element.ownerDocument) || undefined)?.href;
}

/** Where a row leads: the link on its name, or else its first. */
export function linkOf(outline: Outline, row: Row, name: Box | undefined, resolve: Resolve): string | undefined {
  let href: string | undefined;
  const leads = ({ link }: Box): boolean => {
    const address = link?.getAttribute('href')?.trim();
    href = link && address && address[0] !== '#' ? resolve(link, address) : undefined;
    return href !== undefined;
  };
  if (!name || !leads(name)) findIn(outline, row, leads);
  return href;
}

const isSet = (attribute: string): number => Number(attribute.endsWith('set'));

/** The first address of a `srcset`, whose addresses may hold commas themselves. */
const firstOfSet = (set: string): string => set.trim().split(/\s/, 1)[0]?.replace(/,$/, '') ?? '';

function sourceOf(image: Element, resolve: Resolve): string | undefined {
  const isSmall = (side: string): boolean => /^\d+(?:px)?$/.test(side) && Number.parseInt(side, 10) < SMALLEST_PICTURE;
  const lazy = image.getAttributeNames().filter((name) => LAZY_SOURCE.test(name));
  if (lazy.length === 0 && isSmall(image.getAttribute('width') ?? '')) return undefined;
  const real = (address = ''): string | undefined =>
    /[./]/.test(address) && !PLACEHOLDER.test(address) ? resolve(image, address) : undefined;
  const firstIn = (element: Element, names: string[]): string | undefined => {
    for (const name of names) {
      const value = element.getAttribute(name)?.trim() ?? '';
      const source = real(isSet(name) ? firstOfSet(value) : value);
      if (source) return source;
    }
    return undefined;
  };
  const own = firstIn(image, [...lazy.sort((a, b) => isSet(a) - isSet(b)), 'src', 'srcset']);
  if (own) return own;
  const fallback = image.nextElementSibling;
  const sources = image.parentElement?.localName === 'picture' ? [...image.parentElement.children] : [];
  return (
    sources.map((source) => firstIn(source, ['data-srcset', 'srcset'])).find(Boolean) ??
    (fallback?.localName === 'noscript'
      ? real(/\ssrc=["']?([^"'\s>]+)/.exec(fallback.innerHTML)?.[1]?.replaceAll('&amp;', '&'))
      : undefined)
  );
}

/** A picture that is drawn as the background of an empty box. */
function backgroundOf(box: Box, resolve: Resolve): string | undefined {
  const address = attributeOf(box, 'data-bg') ?? /url\(["']?([^"')]+)/.exec(attributeOf(box, 'style') ?? '')?.[1];
  return address && resolve(box.node as Element, address);
}

/** The real address of a row's first picture. */
export function pictureOf(outline: Outline, row: Row, resolve: Resolve): string | undefined {
  const hasImage = row.some((box) => box.pictures > 0);
  let source: string | undefined;
  findIn(outline, row, (box) => {
    if (box.tag === 'img') source = sourceOf(box.node as Element, resolve);
    else if (!hasImage && box.chars === 0) source = backgroundOf(box, resolve);
    return Boolean(source);
  });
  return source;
}

import { webUrl } from '../../list/address.ts';
import { findIn, type Row } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';

// Smaller pictures are icons, flags and trackers.
const SMALLEST_PICTURE = 25;
const LAZY_SOURCE = /^data-(?:[\w-]*-)?(?:src|srcset|original|lazy|lazyload|url)$/;
const PLACEHOLDER = /(?:^|[/_-])(?:blank|spacer|placeholder|transparent|pixel|loading|1x1)[\w-]*\.(?:gif|png|svg)/i;

/** An element's address as an absolute http or https one, or undefined. */
export type Resolve = (element: Element, address: string) => string | undefined;

/** Resolves addresses as each element's document would, had the page been loaded from `pageUrl`. */
export function createResolver(pageUrl: string): Resolve {
  const bases = new Map<Document, string | undefined>();
  return ({ ownerDocument: document }, address) => {
    if (!bases.has(document)) {
      const own = document.defaultView?.frameElement ? webUrl(document.baseURI) : undefined;
      // A parsed document's baseURI is that of whoever parsed it, so its base element is read instead.
      const declared = document.head?.querySelector('base[href]')?.getAttribute('href') ?? '';
      bases.set(document, (own ?? webUrl(declared, webUrl(pageUrl)?.href))?.href);
    }
    return webUrl(address, bases.get(document))?.href;
  };
}

/** Where a row leads: the link on its name, or else its first. */
export function linkOf(outline: Outline, row: Row, name: Box | undefined, resolve: Resolve): string | undefined {
  const target = ({ link }: Box): string | undefined => {
    const address = link?.getAttribute('href')?.trim();
    return link && address && !address.startsWith('#') ? resolve(link, address) : undefined;
  };
  const own = name && target(name);
  const other = own ? undefined : findIn(outline, row, (box) => box.link !== undefined && target(box) !== undefined);
  return own ?? (other && target(other));
}

/** The first address of a `srcset`, whose addresses may hold commas themselves. */
const firstOfSet = (set: string): string => set.trim().split(/\s/, 1)[0]?.replace(/,$/, '') ?? '';

function sourceOf(image: Element, resolve: Resolve): string | undefined {
  const isSmall = (side: string): boolean => /^\d+(?:px)?$/.test(side) && Number.parseInt(side, 10) < SMALLEST_PICTURE;
  const lazy = image.getAttributeNames().filter((name) => LAZY_SOURCE.test(name));
  if (lazy.length === 0 && isSmall(image.getAttribute('width') ?? '')) return undefined;
  const read = (element: Element, name: string): string => {
    const value = element.getAttribute(name)?.trim() ?? '';
    return name.endsWith('set') ? firstOfSet(value) : value;
  };
  const fallback = image.nextElementSibling;
  const sources = image.parentElement?.localName === 'picture' ? [...image.parentElement.children] : [];
  return [
    ...[...lazy.sort((a, b) => Number(a.endsWith('set')) - Number(b.endsWith('set'))), 'src', 'srcset'].map((name) =>
      read(image, name),
    ),
    ...sources.flatMap((source) => [read(source, 'data-srcset'), read(source, 'srcset')]),
    fallback?.localName === 'noscript'
      ? (/\ssrc=["']?([^"'\s>]+)/.exec(fallback.innerHTML)?.[1]?.replaceAll('&amp;', '&') ?? '')
      : '',
  ]
    .filter((address) => /[./]/.test(address) && !PLACEHOLDER.test(address))
    .map((address) => resolve(image, address))
    .find(Boolean);
}

/** The real address of a row's first picture. */
export function pictureOf(outline: Outline, row: Row, resolve: Resolve): string | undefined {
  if (row.every((box) => box.pictures === 0)) return undefined;
  const source = (box: Box): string | undefined =>
    box.tag === 'img' ? sourceOf(box.node as Element, resolve) : undefined;
  const picture = findIn(outline, row, (box) => source(box) !== undefined);
  return picture && source(picture);
}

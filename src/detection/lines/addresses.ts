import { webUrl } from '../../list/address.ts';
import { findIn, type Row } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';

// Smaller pictures are icons, flags and trackers.
const SMALLEST_PICTURE = 25;
const LAZY_SOURCE = /^data-(?:[\w-]*-)?(?:src|srcset|original|lazy|lazyload|url)$/;
const PLACEHOLDER = /(?:^|[/_-])(?:blank|spacer|placeholder|transparent|pixel|loading|1x1)[\w-]*\.(?:gif|png|svg)/i;

/** Resolves an address as the document of `element` would, had it been loaded from `pageUrl`. */
export function resolveAddress(element: Element, address: string, pageUrl: string): string | undefined {
  const document = element.ownerDocument;
  const ownUrl = document.defaultView?.frameElement ? (webUrl(document.baseURI)?.href ?? pageUrl) : pageUrl;
  // A parsed document's baseURI is that of whoever parsed it, so its base element is read instead.
  const declared = document.head?.querySelector('base[href]')?.getAttribute('href');
  const base = webUrl(declared ?? '', webUrl(ownUrl)?.href)?.href;
  return webUrl(address, base)?.href;
}

/** Where a row leads: the link on its name, or else its first. */
export function linkOf(outline: Outline, row: Row, name: Box | undefined, pageUrl: string): string | undefined {
  const target = ({ link }: Box): string | undefined => {
    const address = link?.getAttribute('href')?.trim();
    return link && address && !address.startsWith('#') ? resolveAddress(link, address, pageUrl) : undefined;
  };
  const own = name && target(name);
  const other = own ? undefined : findIn(outline, row, (box) => box.link !== undefined && target(box) !== undefined);
  return own ?? (other && target(other));
}

/** The first address of a `srcset`, whose addresses may hold commas themselves. */
const firstOfSet = (set: string): string => set.trim().split(/\s/, 1)[0]?.replace(/,$/, '') ?? '';

function sourceOf(image: Element, pageUrl: string): string | undefined {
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
    .map((address) => resolveAddress(image, address, pageUrl))
    .find(Boolean);
}

/** The real address of a row's first picture. */
export function pictureOf(outline: Outline, row: Row, pageUrl: string): string | undefined {
  if (row.every((box) => box.pictures === 0)) return undefined;
  const source = (box: Box): string | undefined =>
    box.tag === 'img' ? sourceOf(box.node as Element, pageUrl) : undefined;
  const picture = findIn(outline, row, (box) => source(box) !== undefined);
  return picture && source(picture);
}

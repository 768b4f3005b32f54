import { webUrl } from '../list/address.ts';
import { isTrackingParameter } from '../list/tracking.ts';

const DOI = /\b(?:https?:\/\/(?:dx\.)?doi\.org\/|doi:? ?)?(10\.\d{4,9}\/[^\s"<>?#]{1,200})/gi;
const ISBN = /\b(?:ISBN(?:-1[03])?:? ?)?((?:97[89][- ]?)?\d(?:-?\d){8}-?[\dX])\b/gi;
// On a link to an item these name who sent the buyer. In a page's own address, a tag or a ref may choose the page.
const REFERRER = /^(?:ref_?|tag|aff[^=]*)(?:=|$)/i;

/** The nine digits that a book's ISBN-10 and ISBN-13 share, if the check digit is right. */
function bookNumber(written: string, isLabelled: boolean): string | undefined {
  const digits = written.replace(/[- ]/g, '');
  const values = [...digits].map((digit) => (/\d/.test(digit) ? Number(digit) : 10));
  if (digits.length === 13) {
    const sum = values.reduce((total, value, place) => total + value * (place % 2 ? 3 : 1), 0);
    return isLabelled || sum % 10 === 0 ? digits.slice(3, 12) : undefined;
  }
  // One ten-digit number in eleven passes the check, so it must also look like an ISBN.
  const sum = values.reduce((total, value, place) => total + value * (10 - place), 0);
  return isLabelled || (sum % 11 === 0 && /^\d-|X$|^[01]\d{9}$/i.test(written)) ? digits.slice(0, 9) : undefined;
}

/** The text with its DOIs and ISBNs blanked out, each of which is added to `found`. */
export function takeIdentifiers(text: string, found: string[]): string {
  if (text.length < 10 || !/\d[\d.-]{6}/.test(text)) return text;
  const take = (written: string, identifier: string): string => {
    found.push(identifier);
    return ' '.repeat(written.length);
  };
  return text
    .replace(DOI, (written: string, doi: string) =>
      take(written, `doi:${doi.replace(/[.,;)\]]{1,4}$/, '').toLowerCase()}`),
    )
    .replace(ISBN, (written: string, digits: string) => {
      const book = bookNumber(digits, written !== digits);
      return book ? take(written, `isbn:${book}`) : written;
    });
}

/** What identifies the item that a line links to. A site's home page on its own site, or the list's page, does not. */
export function linkIdentifier(href: string | undefined, pageLink: string): string | undefined {
  const url = webUrl(href);
  if (!url || href?.split('#')[0] === pageLink.split('#')[0]) return undefined;
  if (/(?:^|\.)doi\.org$/.test(url.hostname)) return `doi:${url.pathname.slice(1).replace(/%2f/gi, '/').toLowerCase()}`;
  const query = url.search.slice(1).split('&');
  const kept = query.filter((part) => !isTrackingParameter(part) && !REFERRER.test(part)).sort();
  return `link:${url.host.replace(/^(?:www|m)\./, '')}${url.pathname.replace(/\/$/, '')}?${kept.join('&')}${url.hash}`;
}

export function isDoi(identifier: string): boolean {
  return identifier.startsWith('doi:');
}

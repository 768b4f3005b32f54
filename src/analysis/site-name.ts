import { fold } from '../text/fold.ts';

const PART_BREAK = /\s[-–—/]\s|[-–—]\s(?=\p{Lu})|[|·•»｜]|::/u;
export const LONGEST_TITLE = 300;
/** A longer last part of a title is a subtitle. */
export const MOST_WORDS_IN_SITE_NAME = 5;

const squeeze = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');

/** Whether the text spells one of the labels of `site`, a host name, as "The Orbit Review" does orbitreview.org. */
export function isSiteName(text: string, site: string): boolean {
  const names = [site, ...site.split('.').slice(0, -1)].map(squeeze);
  return [text, text.replace(/^the /i, '')].some((name) => name !== '' && names.includes(squeeze(name)));
}

/** A page's title, cut at its dashes and bars. */
export function titleParts(title: string): string[] {
  return title
    .slice(0, LONGEST_TITLE)
    .split(PART_BREAK)
    .map((part) => part.trim())
    .filter(Boolean);
}

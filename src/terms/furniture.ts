import { wordSet } from './word-set.ts';

/** Why an element may not be part of a page's content. */
export type Furniture = 'declared' | 'named' | 'comments';

const UNREAD_TAGS = wordSet(`script style noscript template svg math canvas iframe object video audio select textarea
  button dialog head title`);
const TAGS = wordSet('nav aside footer menu');
const ROLES = wordSet('navigation banner contentinfo complementary search menu menubar toolbar dialog alertdialog');
const NAMES =
  wordSet(`nav navbar navigation navheader navfooter menu menus megamenu submenu breadcrumb breadcrumbs masthead
  topbar toolbar sidebar footer copyright ad ads advert adverts advertisement advertising sponsor sponsored promo cookie
  cookies consent gdpr modal popup newsletter subscribe signup login share sharing social related pagination pager skip
  byline disclosure disclaimer`);
const COMMENT_NAMES = wordSet('comment comments commentlist respond');
// "has-sidebar" and "tag-cookies" say something about the content, and do not name a part of the page.
const DESCRIBES = /^(?:has|with|no|is|tag|category)[-_]/;
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const HIDING_CLASS = /(?:^|\s)(?:sr-only|visually-?hidden|screen-reader-text)(?:\s|$)/;

/** Whether nothing in the element is text that a reader sees. */
export function isUnread(element: Element): boolean {
  if (UNREAD_TAGS.has(element.localName)) return true;
  if (!element.hasAttributes()) return false;
  return (
    element.hasAttribute('hidden') ||
    HIDING_STYLE.test(element.getAttribute('style') ?? '') ||
    HIDING_CLASS.test(element.getAttribute('class') ?? '')
  );
}

/** What the element's own markup suggests. The caller weighs that against what it holds. */
export function furnitureOf(element: Element): Furniture | undefined {
  if (TAGS.has(element.localName) || ROLES.has(element.getAttribute('role') ?? '')) return 'declared';
  if (element.localName === 'header') return 'named';
  if (!element.hasAttributes()) return undefined;
  const words = `${element.getAttribute('class') ?? ''} ${element.getAttribute('id') ?? ''}`
    .split(/\s+/)
    .filter((name) => !DESCRIBES.test(name))
    .flatMap((name) => name.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/))
    .map((word) => word.toLowerCase());
  if (words.some((word) => COMMENT_NAMES.has(word))) return 'comments';
  return words.some((word) => NAMES.has(word)) ? 'named' : undefined;
}

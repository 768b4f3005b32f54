import { parentOf } from '../page/flat-tree.ts';

/** What the surroundings of an element say about it. */
export interface Region {
  /** Marked up as navigation, or as the site's banner or footer. */
  isMenu: boolean;
  /** Named like a menu, which is less sure. */
  isNamedMenu: boolean;
  isAside: boolean;
  isComments: boolean;
  isMain: boolean;
  isCode: boolean;
}

const named = (words: string): RegExp => new RegExp(`(?:^|[^a-z])(?:${words})(?![a-z])`);
const MENU_NAME = named(
  '(?:sub|main|top|mega|site)?(?:nav|navbar|navigation|menu)|footer|masthead|breadcrumbs?|pagination|pager|toc|toolbar|dropdown|tabs|social|share|sharing|cookies?|consent',
);
const ASIDE_NAME = named(
  'sidebar|aside|related|recommend[a-z]*|similar|trending|popular|recent|promo|carousel|slider|facets?|filters?|refine[a-z]*|tags|meta|faqs?|footnotes|references|modal|popup|newsletter',
);
const COMMENTS_NAME = named('comments?|commentlist|replies|reviews');
const CODE_NAME = named('code-?(?:block|editor|mirror|listing)|source-?code|syntax|highlighter');
const NOWHERE: Region = {
  isMenu: false,
  isNamedMenu: false,
  isAside: false,
  isComments: false,
  isMain: false,
  isCode: false,
};

function namesOf(element: Element): string {
  const names = `${element.getAttribute('class') ?? ''} ${element.getAttribute('id') ?? ''}`;
  // "has-sidebar" and "tag-social" describe what is beside or about the element, not the element.
  return names
    .replace(/(?:^|\s)(?:has|with|no|tag|category)-\S+/g, '')
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .toLowerCase();
}

function refine(outer: Region, element: Element, holdsTitle: boolean): Region {
  const tag = element.localName;
  const role = element.getAttribute('role') ?? '';
  if (tag === 'main' || role === 'main') return { ...NOWHERE, isMain: true };
  const isMenu =
    tag === 'nav' ||
    /^(?:navigation|menu|menubar|tablist|toolbar|banner|contentinfo|doc-toc)$/.test(role) ||
    tag === 'footer' ||
    (tag === 'header' && !outer.isMain);
  // Whatever wraps the page's title wraps its content, whatever it is called.
  const names = holdsTitle || tag === 'body' ? '' : namesOf(element);
  return {
    isMenu: outer.isMenu || isMenu,
    isNamedMenu: outer.isNamedMenu || MENU_NAME.test(names),
    isAside: outer.isAside || tag === 'aside' || /^(?:complementary|dialog)$/.test(role) || ASIDE_NAME.test(names),
    isComments: outer.isComments || COMMENTS_NAME.test(names),
    isMain: outer.isMain || tag === 'article',
    isCode: outer.isCode || tag === 'pre' || tag === 'code' || CODE_NAME.test(names),
  };
}

/** Returns a function that gives an element's region. Each ancestor is read once. */
export function createRegions(page: Document): (element: Element) => Region {
  const known = new Map<Element, Region>();
  const titles = [page.querySelector('h1'), page.querySelector('main')];
  return (element) => {
    const unread: Element[] = [];
    let at: Element | undefined = element;
    for (; at && !known.has(at); at = parentOf(at)) unread.push(at);
    let region = (at && known.get(at)) ?? NOWHERE;
    for (const ancestor of unread.reverse()) {
      const holdsTitle = titles.some((title) => ancestor.contains(title));
      region = refine(region, ancestor, holdsTitle);
      known.set(ancestor, region);
    }
    return region;
  };
}

// A card's own header or footer has a few links; a site's has dozens.
const FEWEST_SITE_LINKS = 15;
const SITE_PART =
  /(?:^|\s)(?:(?:site|main|global|top)[-_]?)?(?:nav|navbar|navigation|header|footer|mega-?menu)(?:\s|$)/i;

/** Navigation beyond doubt. It is often most of a page's elements, and is not worth reading. */
export function isNavigation(element: Element): boolean {
  const tag = element.localName;
  const isBox = tag === 'div' || tag === 'ul';
  const isSitePart = isBox
    ? SITE_PART.test(`${element.className} ${element.id}`)
    : tag === 'footer' || tag === 'header';
  const isMarked =
    tag === 'nav' ||
    (isBox && element.getAttribute('role') === 'navigation') ||
    (isSitePart && element.getElementsByTagName('a').length >= FEWEST_SITE_LINKS);
  // One that was never closed holds the rest of the page.
  return isMarked && !element.querySelector('main, article, h1, table, h2 > a');
}

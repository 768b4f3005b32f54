import { readRegions, type TextRange } from './regions.ts';

export interface MainContent {
  /** A line for each block. */
  text: string;
  /** Headings and bold text, in order, with repeats. */
  emphasised: string[];
}

// A main element with less of the page's prose than this is a shell that scripts would have filled.
const LEAST_MAIN_SHARE = 0.15;
// What is named like furniture but holds this much of the prose is a wrapper, as "sidebar-layout" is.
const WRAPPER_SHARE = 0.5;
// With less prose than this beside them, the comments are what the page is for, as in a forum.
const SHORTEST_ARTICLE = 600;
// An unmarked menu is several short links with next to nothing between them.
const MENU = { tags: ['ul', 'ol', 'div', 'p', 'td'], links: 4, linkShare: 0.85, longestLink: 25, mostOfPage: 0.3 };
// Longer bold text is a stressed paragraph, which labels nothing.
const LONGEST_EMPHASIS = 200;

const proseOf = (region: TextRange): number => region.characters - region.linkCharacters;

function isMenu({ tag, links, linkCharacters, characters }: TextRange, root: TextRange): boolean {
  return (
    links >= MENU.links &&
    MENU.tags.includes(tag) &&
    linkCharacters > MENU.linkShare * characters &&
    linkCharacters < MENU.longestLink * links &&
    characters < MENU.mostOfPage * root.characters
  );
}

function isFurniture(region: TextRange, root: TextRange, hasArticle: boolean): boolean {
  if (!region.furniture) return !region.holdsLead && isMenu(region, root);
  const share = proseOf(region) / (proseOf(root) || 1);
  if (region.furniture === 'comments') return hasArticle && !region.holdsLead;
  if (region.furniture === 'declared') return !(region.holdsLead && share > WRAPPER_SHARE);
  return !region.holdsLead && share < WRAPPER_SHARE;
}

function withoutFurniture(
  allPieces: string[],
  regions: TextRange[],
  root: TextRange,
  hasArticle: boolean,
): MainContent {
  const pieces = [...allPieces];
  const emphases: TextRange[] = [];
  let skipTo = root.start;
  for (const region of regions.slice(regions.indexOf(root) + 1)) {
    if (region.start >= root.end) break;
    if (region.start < skipTo) continue;
    if (isFurniture(region, root, hasArticle)) {
      pieces.fill('', region.start, region.end);
      skipTo = region.end;
    } else if (region.isEmphasis && region.characters <= LONGEST_EMPHASIS) {
      if (region.start >= (emphases.at(-1)?.end ?? 0)) emphases.push(region);
    }
  }
  const linesOf = ({ start, end }: TextRange): string[] =>
    pieces
      .slice(start, end)
      .join('')
      .split('\n')
      .map((line) => line.replace(/ +/g, ' ').trim())
      .filter(Boolean);
  return { text: linesOf(root).join('\n'), emphasised: emphases.flatMap(linesOf) };
}

/** What a page says, without its menus, adverts, comments, notices and footers. Needs no layout, and changes nothing. */
export function mainContent(document: Document): MainContent {
  const body: Element | null = document.body ?? document.documentElement;
  if (!body) return { text: '', emphasised: [] };
  const { pieces, regions } = readRegions(body);
  const [page] = regions;
  if (!page) return { text: '', emphasised: [] };
  const root = regions.find((region) => region.isMain && proseOf(region) > LEAST_MAIN_SHARE * proseOf(page)) ?? page;
  const article = withoutFurniture(pieces, regions, root, true);
  const mayBeThread = article.text.length < SHORTEST_ARTICLE;
  const comments = mayBeThread ? regions.filter(({ furniture }) => furniture === 'comments') : [];
  const isThread = comments.reduce((total, region) => total + proseOf(region), 0) > SHORTEST_ARTICLE;
  return isThread ? withoutFurniture(pieces, regions, root, false) : article;
}

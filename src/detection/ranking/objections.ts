import { headingLevel } from '../page/boxes.ts';
import { mean, share } from '../tally.ts';
import type { Traits } from './traits.ts';

/** Why a candidate is not offered. */
export const REJECTIONS = {
  menu: 'It is a menu, or another way of getting round the site.',
  contents: 'It is a table of contents.',
  prose: 'It is running text.',
  layout: 'Its rows are the parts of a page or of one record, not items of one kind.',
  trivial: 'Its rows say too little, or all say the same.',
  field: 'It is a field of one row in a better list.',
  overlap: 'A better list holds the same text.',
  outranked: 'The page has too many better lists.',
} as const;
export type Rejection = keyof typeof REJECTIONS;

// Menu entries are a few words; titles of articles and products are longer.
const MENU_ENTRY_CHARS = 32;
// Lines or paragraphs longer than this are a text's own, unless they are numbered.
const PROSE_LINE_CHARS = 70;

function isMenu(traits: Traits): boolean {
  const { region, linkShare, linked, rowChars, rowTexts, chars, rows, heading, shape } = traits;
  if (region.isMenu) return rowChars < 150 || linkShare > 0.5 || rows.length < 5;
  const textChars = chars / rows.length / Math.max(1, rowTexts);
  if (region.isNamedMenu && linkShare > 0.6 && textChars < 2 * MENU_ENTRY_CHARS && traits.pictured < 0.5) return true;
  if (linkShare < 0.8 || linked < 0.7 || textChars > MENU_ENTRY_CHARS) return false;
  if (shape === 'table' || traits.pictured > 0.5 || traits.ranked > 0.5 || traits.first.parent?.tag === 'ol')
    return false;
  if (region.isAside || (!traits.first.isBlock && shape === 'records' && rowTexts < 2)) return true;
  return heading === '' && traits.headed < 0.5 && !(region.isMain && rows.length > 7);
}

function isProse(traits: Traits): boolean {
  const { shape, first, rowChars, sentences, ranked, openings, rows } = traits;
  if (shape === 'sections') return rows.length < 4 && traits.regularity < 0.6 && rowChars > 300;
  if ((shape !== 'records' && shape !== 'lines') || ranked > 0.8) return false;
  if (share(openings, (text) => /^[•·▪●◦*✓✔→–-]/.test(text)) > 0.8) return false;
  if (shape === 'records' && !first.isBlock) {
    // Links and emphasis inside a sentence.
    return (
      traits.container.chars > 1.3 * traits.chars &&
      traits.container.children.some((box) => box.tag === '#text' && box.chars > 3)
    );
  }
  const isParagraph = shape === 'lines' || first.tag === 'p' || first.tag === 'blockquote' || traits.rowTexts < 1.5;
  const opensWithName =
    share(
      rows,
      ([box]) => /^(?:b|strong|a)$/.test((box.children[0] ?? box).tag) && (box.children[0] ?? box).chars < box.chars,
    ) > 0.8;
  if (!isParagraph || opensWithName || traits.linkShare > 0.5 || traits.quantities > 0.5) return false;
  return (
    rowChars > PROSE_LINE_CHARS * (first.classes && first.tag !== 'p' && sentences < 0.5 ? 2 : 1) || sentences > 0.5
  );
}

function isLayout({ shape, rows, lopsidedness, regularity, rowChars, first, rowTexts }: Traits): boolean {
  if (shape !== 'records') return false;
  // Bare headings are read, with what is under them, as sections.
  if (headingLevel(first) > 0 && mean(rows, (row) => row.length) === 1 && rowTexts < 3) return true;
  return (lopsidedness > 0.75 && rowChars < 200 && rows.length < 10) || (rows.length < 5 && regularity < 0.5);
}

/** What speaks against offering a candidate at all, whatever else is on the page. */
export function objectionTo(traits: Traits): Rejection | undefined {
  const isMarkedUp = traits.shape === 'items' || traits.shape === 'table';
  if (traits.inPageLinked > 0.7 && traits.linkShare > 0.7) return 'contents';
  if (isMenu(traits)) return 'menu';
  if (isProse(traits)) return 'prose';
  if (isLayout(traits)) return 'layout';
  const isWordless = !traits.openings.some((text) => /\p{L}/u.test(text));
  return !isMarkedUp && (traits.distinct < 0.4 || isWordless) ? 'trivial' : undefined;
}

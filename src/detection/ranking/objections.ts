import { isBold, type Row } from '../page/boxes.ts';
import { TEXT } from '../page/outline.ts';
import { type Candidate, MIN_REPEATS } from '../shapes/candidate.ts';
import { mean, share } from '../tally.ts';
import { isBulleted, LIST_TITLE, MENU_ENTRY, STEPS_HEADING } from '../wording.ts';
import type { Subject } from './signals.ts';
import type { Traits } from './traits.ts';

/** Why a candidate is not offered. */
export const REJECTIONS = {
  menu: 'It is a menu, or another way of getting round the site.',
  contents: 'It is a table of contents.',
  form: 'It is a form or a set of filters.',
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
const SHORTEST_ESSAY_SECTION = 200;
const MOST_ESSAY_SECTIONS = 7;
const FACET = /^.{2,40}(?:\(\d{1,3}\)|\d ?(?:item|product|result)s?)$/;

/** One such word may be a title; two, or "Home" in the lead, are a way round the site. */
function hasMenuWords({ openings, heading, rows }: Traits): boolean {
  const count = openings.filter((text) => MENU_ENTRY.test(text)).length;
  return (
    count > 1 ||
    (rows.length < 10 && (/^home$/i.test(openings[0] ?? '') || /^(?:share|follow)(?: this| us|$)/i.test(heading)))
  );
}

/** Filters say how many results each would leave. */
function areFacets({ openings, linkShare, withControls, heading }: Traits, { title }: Subject): boolean {
  const isSubject = heading !== '' && title.includes(heading);
  return !isSubject && Math.max(linkShare, withControls) > 0.8 && share(openings, (text) => FACET.test(text)) > 0.8;
}

function isMenu(traits: Traits): boolean {
  const { region, linkShare, linked, rowChars, rowTexts, chars, rows, heading, shape } = traits;
  if (region.isMenu) return rowChars < 150 || linkShare > 0.5 || rows.length < 5;
  if (linked > 0.6 && rowChars < MENU_ENTRY_CHARS && rowTexts < 2 && hasMenuWords(traits)) return true;
  const textChars = chars / rows.length / Math.max(1, rowTexts);
  if (region.isNamedMenu && linkShare > 0.6 && textChars < 2 * MENU_ENTRY_CHARS && traits.pictured < 0.5) return true;
  if (linkShare < 0.8 || linked < 0.7 || textChars > MENU_ENTRY_CHARS) return false;
  if (shape === 'table' || traits.pictured > 0.5 || traits.ranked > 0.5 || traits.first.parent?.tag === 'ol')
    return false;
  if (region.isAside || (!traits.first.isBlock && shape === 'records' && rowTexts < 2)) return true;
  return heading === '' && traits.headed < 0.5 && !(region.isMain && rows.length > 7);
}

/** Any article has subheadings. They are items only if the title, their number or their likeness says so. */
function isEssay({ rows, rowChars, regularity, openings }: Traits, { title, count }: Subject): boolean {
  if (rowChars < SHORTEST_ESSAY_SECTION || regularity > 0.6 || rows.length === count) return false;
  if (rows.length <= MIN_REPEATS) return true;
  const areNames = share(openings, (text) => /^(?:\p{Lu}\S* ){3}|^\P{Ll}\S* \p{Lu}/u.test(text)) > 0.8;
  return !(count || LIST_TITLE.test(title) || areNames || rows.length > MOST_ESSAY_SECTIONS);
}

function isProse(traits: Traits): boolean {
  const { shape, first, rowChars, sentences, ranked, openings, rows, container, unbroken } = traits;
  if (shape !== 'records' && shape !== 'lines') return false;
  // A heading with paragraphs under it is judged as a section.
  if (first.level > 0) {
    const isText = (row: Row): boolean => row.slice(1).every((box) => box.tag === 'p' && box.chars > PROSE_LINE_CHARS);
    return sentences > 0.5 && (rowChars > 2 * SHORTEST_ESSAY_SECTION || rows.every(isText));
  }
  if (ranked > 0.8 || share(openings, isBulleted) > 0.8) return false;
  if (shape === 'records' && !first.isBlock && unbroken > 0.5) {
    // Links and emphasis inside a sentence.
    return container.children.some((box) => box.tag === TEXT && box.chars > 3);
  }
  const isCalledList =
    (traits.heading.length < 30 && STEPS_HEADING.test(traits.heading)) || /step|item(?!s)|result/i.test(first.classes);
  const opensWithName = ([box]: Row): boolean => {
    const opener = shape === 'lines' ? box : box.children[0];
    return opener !== undefined && (isBold(opener) || opener.tag === 'a') && opener.chars < rowChars;
  };
  if (isCalledList || share(rows, opensWithName) > 0.8 || traits.linkShare > 0.5 || traits.quantities > 0.5)
    return false;
  if (shape !== 'lines' && first.tag !== 'p' && unbroken < 0.7) return false;
  return rowChars > PROSE_LINE_CHARS * (first.classes && first.tag !== 'p' ? 2 : 1) || sentences > 0.5;
}

/** A few records that are hardly alike. Pages have many, and this is known before they are measured. */
export const isMotley = ({ shape, rows, regularity }: Candidate): boolean =>
  shape === 'records' && rows.length < 5 && regularity < 0.5;

function isLayout({ shape, rows, lopsidedness, rowChars, first, last, chars, rowTexts, openings }: Traits): boolean {
  if (shape !== 'records') return false;
  // A byline: a name, a date and a reading time.
  if (!first.isBlock && rowTexts < 2 && rows.length < 5 && share(openings, (text) => /\d/.test(text)) % 1 > 0)
    return true;
  if (first.tag === 'ul' && rowChars > SHORTEST_ESSAY_SECTION && chars < 0.7 * (last.to - first.from)) return true;
  // Bare headings are read, with what is under them, as sections.
  if (first.level > 0 && mean(rows, (row) => row.length) === 1 && rowTexts < 3) return true;
  return lopsidedness > 0.75 && rowChars < 200 && rows.length < 10;
}

/** What speaks against offering a candidate at all, whatever else is on the page. */
export function objectionTo(traits: Traits, subject: Subject): Rejection | undefined {
  const isMarkedUp = traits.shape === 'items' || traits.shape === 'table';
  if (traits.inPageLinked > 0.7 && traits.linkShare > 0.7) return 'contents';
  if (isMenu(traits)) return 'menu';
  if (
    (traits.formFields > 0.6 && !traits.table?.columns) ||
    areFacets(traits, subject) ||
    (traits.withControls > 0.8 &&
      traits.region.isAside &&
      traits.quantities < 0.5 &&
      traits.rowChars < MENU_ENTRY_CHARS)
  )
    return 'form';
  if (traits.shape === 'sections' ? isEssay(traits, subject) : isProse(traits)) return 'prose';
  const isBareSection =
    traits.first.tag === 'section' && traits.headed > 0.8 && traits.linked + traits.pictured + traits.ranked < 0.5;
  if (isBareSection && traits.shape === 'records' && isEssay({ ...traits, regularity: 0 }, subject)) return 'prose';
  if (isMotley(traits) || isLayout(traits)) return 'layout';
  const isWordless = !traits.openings.some((text) => /\p{L}/u.test(text));
  if (isWordless && traits.linkShare > 0.5 && traits.rowChars < 4) return 'menu';
  return !isMarkedUp && (traits.distinct < 0.4 || isWordless) ? 'trivial' : undefined;
}

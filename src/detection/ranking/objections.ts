import { MOST, NEARLY_ALL, share } from '../../text/tally.ts';
import type { Row } from '../page/boxes.ts';
import { TEXT } from '../page/outline.ts';
import { type Candidate, isMarkedUp, MIN_REPEATS } from '../shapes/candidate.ts';
import { isBulleted, MENU_ENTRY } from '../wording.ts';
import { isCalledSteps, isOrdered, leadsAway } from './kinds.ts';
import { PARAGRAPH_CHARS } from './qualities.ts';
import { isPromised, type Subject } from './subject.ts';
import { FEWEST_TEXTS_IN_CARD, type Traits } from './traits.ts';

/** Why a candidate is not offered. */
export const REJECTIONS = {
  menu: 'It is a menu, or another way of getting round the site.',
  contents: 'It is a table of contents.',
  form: 'It is a form or a set of filters.',
  code: 'It is program code.',
  prose: 'It is running text.',
  layout: 'Its rows are the parts of a page or of one record, not items of one kind.',
  trivial: 'Its rows say too little, or all say the same.',
  field: 'It is a field of one row in a better list.',
  overlap: 'A better list holds the same text.',
  outranked: 'The page has too many better lists, or has this one twice.',
} as const;
export type Rejection = keyof typeof REJECTIONS;

// Menu entries and the labels of a form are a few words; titles of articles and products are longer.
const LABEL_CHARS = 32;
// Lines or paragraphs longer than this are a text's own, unless something marks them as items.
const PROSE_LINE_CHARS = 70;
// An essay has a handful of sections, a menu of entries and a byline of parts.
const HANDFUL = 7;
const FEW_PARTS = 4;
// Past this a heading's text is a section of an article, and no catalogue's entry.
const LONGEST_ENTRY = 400;
const LONGEST_SEPARATOR = 3;
const FORM_FIELD = 'input:not([type=checkbox], [type=hidden], [type=number]), select, textarea';
const FACET = /^.{2,40}(?:\(\d{1,3}\)|\d ?(?:item|product|result)s?)$/;
const CAPITALISED_NAME = /^(?:\p{Lu}\S* ){3}|^\P{Ll}\S* \p{Lu}/u;
const SECTION_NUMBER = /^\d+\.\d+\.?\s/;

const textChars = ({ chars, rows, rowTexts }: Traits): number => chars / rows.length / Math.max(1, rowTexts);

const isContents = ({ inPageLinked, linkShare }: Traits): boolean => Math.min(inPageLinked, linkShare) > MOST;

const isMarkedMenu = ({ region, rowChars, linkShare, rows }: Traits): boolean =>
  region.isMenu && (rowChars < PARAGRAPH_CHARS || linkShare > MOST || rows.length <= FEW_PARTS);

const isNamedMenu = (traits: Traits): boolean =>
  traits.region.isNamedMenu && traits.linkShare > MOST && traits.pictured < MOST && textChars(traits) < 2 * LABEL_CHARS;

/** One such word may be a title; two, or "Home" in the lead, are a way round the site. */
function hasMenuWords({ openings, linked, rowChars, rowTexts }: Traits): boolean {
  if (linked <= MOST || rowChars >= LABEL_CHARS || rowTexts >= 2) return false;
  return /^home$/i.test(openings[0] ?? '') || openings.filter((text) => MENU_ENTRY.test(text)).length > 1;
}

/** Short links with nothing to say that they are content: a heading, pictures, ranks or a long run in the main text. */
function areBareLinks(traits: Traits, subject: Subject): boolean {
  const { region, linkShare, rows, rowTexts, heading, headed, pictured, shape, first } = traits;
  if (linkShare < NEARLY_ALL || textChars(traits) > LABEL_CHARS) return false;
  if (shape === 'table' || pictured > MOST || isOrdered(traits)) return false;
  if (region.isAside || leadsAway(traits, subject) || (!first.isBlock && shape === 'records' && rowTexts < 2))
    return true;
  return heading === '' && headed < MOST && !(region.isMain && rows.length > HANDFUL);
}

function isForm({ rows, rowChars, linkShare, pictured, table }: Traits): boolean {
  if (table?.columns) return false;
  const hasField = ([box]: Row): unknown => (box.node as Element).querySelector?.(FORM_FIELD);
  return rowChars < LABEL_CHARS && linkShare + pictured === 0 && share(rows.slice(0, HANDFUL), hasField) > MOST;
}

/** Filters say how many results each would leave. */
function areFacets({ openings, linkShare, withControls, heading }: Traits, { title }: Subject): boolean {
  const isSubject = heading !== '' && title.includes(heading);
  return (
    !isSubject &&
    Math.max(linkShare, withControls) > NEARLY_ALL &&
    share(openings, (text) => FACET.test(text)) > NEARLY_ALL
  );
}

/** The tokens or lines of a listing, or a run of listings. */
function isCode({ region, shape, withCode, headed, cardLike, ranked }: Traits): boolean {
  return shape === 'records' && (region.isCode || (withCode > NEARLY_ALL && Math.max(headed, cardLike, ranked) < MOST));
}

/** Any article has subheadings. They are items only if the title, their number or their likeness says so. */
function isEssay(traits: Traits, subject: Subject): boolean {
  const { shape, first, rows, regularity, openings, withParagraph, withCode, headed, cardLike, ranked } = traits;
  const areHeaded = shape === 'sections' || (shape === 'records' && headed > NEARLY_ALL && cardLike + ranked < MOST);
  if (!areHeaded || isPromised(rows.length, subject)) return false;
  const isManual = withCode > MOST || share(openings, (text) => SECTION_NUMBER.test(text)) > NEARLY_ALL;
  if (isManual) return true;
  if (withParagraph < MOST || (shape === 'sections' ? regularity > MOST : first.tag !== 'section')) return false;
  return (
    rows.length <= HANDFUL &&
    (rows.length <= MIN_REPEATS || share(openings, (text) => CAPITALISED_NAME.test(text)) <= NEARLY_ALL)
  );
}

/** Headings, alone or with their paragraphs, are judged as sections. */
function areSections({ shape, first, rows, rowTexts, sentences, rowChars }: Traits): boolean {
  if (shape !== 'records' || first.level === 0) return false;
  if (rows.every((row) => row.length === 1)) return rowTexts < FEWEST_TEXTS_IN_CARD;
  if (rows.some((row) => row.some(({ level }) => level > 0 && level < first.level))) return true;
  const isText = (row: Row): boolean => row.slice(1).every((box) => box.tag === 'p' && box.chars > PROSE_LINE_CHARS);
  return sentences > MOST && (rowChars > LONGEST_ENTRY || rows.every(isText));
}

const isMarked = ({ ranked, openings }: Traits): boolean => Math.max(ranked, share(openings, isBulleted)) > NEARLY_ALL;

/** Links and emphasis inside a sentence. */
function isPhrase(traits: Traits): boolean {
  const { shape, first, unbroken, container } = traits;
  if (shape !== 'records' || first.isBlock || unbroken <= MOST || isMarked(traits)) return false;
  return container.children.some((box) => box.tag === TEXT && box.chars > LONGEST_SEPARATOR);
}

function areParagraphs(traits: Traits): boolean {
  const { shape, first, rowChars, sentences, unbroken, named, linkShare, quantities } = traits;
  const arePlain =
    shape === 'lines' ||
    (shape === 'records' && (first.tag === 'p' || (first.isBlock && first.level === 0 && unbroken >= NEARLY_ALL)));
  if (!arePlain || named > NEARLY_ALL || Math.max(linkShare, quantities) > MOST || isMarked(traits)) return false;
  if (isCalledSteps(traits) || /step|item(?!s)|result/i.test(first.classes)) return false;
  return sentences > MOST || rowChars > (first.classes && first.tag !== 'p' ? PARAGRAPH_CHARS : PROSE_LINE_CHARS);
}

/** A few records that are hardly alike. Pages have many, and this is known before they are measured. */
export const areFewAndUnlike = ({ shape, rows, regularity }: Candidate): boolean =>
  shape === 'records' && rows.length <= FEW_PARTS && regularity < MOST;

function isByline({ shape, first, rowTexts, rows, openings }: Traits): boolean {
  const figures = share(openings, (text) => /\d/.test(text));
  return (
    shape === 'records' && !first.isBlock && rowTexts < 2 && rows.length <= FEW_PARTS && figures > 0 && figures < 1
  );
}

const saysNothing = (traits: Traits): boolean =>
  !isMarkedUp(traits) && (traits.distinct < MOST || !traits.openings.some((text) => /\p{L}/u.test(text)));

const OBJECTIONS: [Rejection, (traits: Traits, subject: Subject) => boolean][] = [
  ['contents', isContents],
  ['menu', isMarkedMenu],
  ['menu', isNamedMenu],
  ['menu', hasMenuWords],
  ['menu', areBareLinks],
  ['form', isForm],
  ['form', areFacets],
  ['code', isCode],
  ['prose', isEssay],
  ['prose', areSections],
  ['prose', isPhrase],
  ['prose', areParagraphs],
  ['layout', areFewAndUnlike],
  ['layout', isByline],
  ['trivial', saysNothing],
];

/** What speaks against offering a candidate at all, whatever else is on the page. */
export function objectionTo(traits: Traits, subject: Subject): Rejection | undefined {
  // A page's own word settles that its rows are items, but it declares its menus too.
  const isOverruled = (rejection: Rejection): boolean =>
    !!traits.declared && rejection !== 'menu' && rejection !== 'contents';
  return OBJECTIONS.find(([rejection, applies]) => !isOverruled(rejection) && applies(traits, subject))?.[0];
}

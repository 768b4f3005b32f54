import { isArticle } from '../shapes/candidate.ts';
import { share } from '../tally.ts';
import { ASIDE_HEADING, COMMENTS_HEADING, LIST_TITLE, STEPS_HEADING, THINGS_HEADING } from '../wording.ts';
import type { Traits } from './traits.ts';

/** What the page's title says of the list to expect. */
export interface Subject {
  title: string;
  count: number | undefined;
}

const log = (value: number, cap: number): number => Math.log(Math.max(1, Math.min(value, cap)));

const isOrdered = ({ first, ranked, shape }: Traits): boolean =>
  first.parent?.tag === 'ol' || ranked > 0.8 || shape === 'numbered';

/** Things measured out, as a recipe's ingredients and a kit's parts are. */
export function isMeasuredOut(traits: Traits): boolean {
  const { quantities, rowChars, shape, linkShare, heading, sentences, first } = traits;
  if (isArticle(traits) || (shape === 'records' && !first.isBlock) || rowChars > 120 || linkShare > 0.7) return false;
  return quantities >= 0.5 || (THINGS_HEADING.test(heading) && heading.length < 30 && rowChars < 50 && sentences < 0.3);
}

type Signal = [weight: number, strength: (traits: Traits, subject: Subject) => number | boolean];

/** The evidence that a candidate is what its page is about. Weights are log odds; docs/detection.md says how they were set. */
const SIGNALS = {
  manyRows: [1.2, ({ rows }) => log(rows.length, 60)],
  fullRows: [0.7, ({ rowChars }) => log(rowChars, 300)],
  severalFields: [0.3, (traits) => (isArticle(traits) ? 1 : log(traits.rowTexts, 8))],
  regular: [1.5, ({ regularity }) => regularity],
  lopsided: [-2.5, ({ lopsidedness, rows }) => lopsidedness - 1 / rows.length],
  holdsSections: [-4, (traits) => traits.shape === 'records' && traits.multiHeaded],
  scattered: [-4, ({ chars, first, last }) => Math.max(0, 0.8 - chars / (last.to - first.from))],
  repetitive: [-2, ({ distinct }) => 1 - distinct],
  onlyLinks: [-1, ({ linkShare }) => linkShare ** 2],
  listMarkup: [0.6, ({ shape }) => shape === 'items'],
  table: [0.8, ({ shape }) => shape === 'table'],
  namedColumns: [0.5, ({ table }) => table?.columns !== undefined],
  looseLines: [-0.5, ({ shape, first }) => shape === 'lines' || !first.isBlock],
  plainSections: [-1, ({ shape }) => shape === 'sections'],
  numberedSections: [1, ({ shape }) => shape === 'numbered'],
  ordered: [0.8, isOrdered],
  joined: [0.3, ({ parts }) => parts !== undefined],
  titledRecords: [0.5, (traits) => !isArticle(traits) && traits.headed],
  pictured: [0.2, ({ pictured }) => pictured],
  linkedRecords: [0.3, (traits) => !isArticle(traits) && traits.rowTexts > 2 && traits.linked],
  measuredOut: [1.5, isMeasuredOut],
  withQuantities: [1, (traits) => isMeasuredOut(traits) && traits.quantities],
  labelledFigures: [-1.5, ({ labelled }) => labelled],
  controls: [-1, (traits) => !isMeasuredOut(traits) && traits.rowChars < 40 && traits.withControls],
  questions: [-1.5, ({ openings }) => share(openings, (text) => /^[^.!]{8,120}\?/.test(text))],
  announcedCount: [3.5, ({ rows }, { count }) => rows.length === count],
  nearAnnouncedCount: [1.2, ({ rows }, { count = 0 }) => Math.abs(rows.length - count) <= count / 5],
  announcedArticle: [1.5, (traits, { count }) => isArticle(traits) && traits.rows.length === count],
  listArticle: [2, (traits, { title }) => isArticle(traits) && LIST_TITLE.test(title)],
  taskHeading: [
    1.5,
    (traits) =>
      !isArticle(traits) &&
      traits.heading.length < 40 &&
      (THINGS_HEADING.test(traits.heading) || STEPS_HEADING.test(traits.heading)),
  ],
  asideHeading: [
    -2,
    ({ heading }, { title }) => heading.length < 50 && ASIDE_HEADING.test(heading) && !title.includes(heading),
  ],
  comments: [
    -2,
    ({ region, heading }, { title }) =>
      region.isComments || (COMMENTS_HEADING.test(heading) && !title.includes(heading)),
  ],
  inMain: [0.7, ({ region }) => region.isMain],
  inAside: [-2, ({ region }) => region.isAside],
  inMenu: [-2, ({ region }) => region.isMenu || region.isNamedMenu],
} satisfies Record<string, Signal>;

/** What each signal adds to a candidate's merit. */
export function weigh(traits: Traits, subject: Subject): Record<string, number> {
  return Object.fromEntries(
    Object.entries<Signal>(SIGNALS).map(([name, [weight, strength]]) => [
      name,
      weight * Number(strength(traits, subject)),
    ]),
  );
}

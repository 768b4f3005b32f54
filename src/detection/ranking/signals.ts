import { isArticle, isMarkedUp } from '../shapes/candidate.ts';
import { isCalledSteps, isComments, isInMenu, isMeasuredOut, isSideMatter, leadsAway } from './kinds.ts';
import type { Scene } from './scene.ts';
import { isNearCount } from './subject.ts';
import { FEWEST_TEXTS_IN_CARD, type Traits } from './traits.ts';

type Signal = (traits: Traits, scene: Scene) => number | boolean;

// Past these, more says nothing more.
const PLENTY = { rows: 60, chars: 300 };
// Fitting shrinks all weights alike. A signal that can outweigh several others runs up to this, and not to 1.
const STRONG = 3;

/** From 0 to 1, rising fastest at first. */
const saturating = (plenty: number, value: number): number => Math.log1p(Math.min(value, plenty)) / Math.log1p(plenty);

/** How surely the things that these steps follow are measured out; 0 for any other list. */
function stepsOfThings(traits: Traits, { tasks }: Scene): number {
  return Math.max(0, ...tasks.map(({ things, steps }) => (steps === traits ? (1 + things.quantities) / 2 : 0)));
}

/** By the share of the page's text in between. A recipe comes after its story, so it is exempt, as declared lists are. */
function farBelowTitle(traits: Traits, { headline, tasks, chars }: Scene): number {
  if (!headline || traits.declared || tasks.some(({ things, steps }) => things === traits || steps === traits))
    return 0;
  return (STRONG * Math.max(0, traits.first.from - headline.to)) / chars;
}

/** Comments lead a page that is only a thread, and never one that has a list of its own above them. */
function afterOwnList(traits: Traits, scene: Scene): number {
  const isWanted = isMeasuredOut(traits) || traits.rows.length === scene.count;
  const isBeside = isSideMatter(traits, scene) || isComments(traits, scene);
  return traits.first.from >= scene.ownListEnd && isBeside && !isWanted ? STRONG : 0;
}

/** Signs that a candidate is what its page is about. */
export const SIGNS_FOR = {
  manyRows: ({ rows }) => STRONG * saturating(PLENTY.rows, rows.length),
  fullRows: ({ rowChars }) => STRONG * saturating(PLENTY.chars, rowChars),
  shareOfPage: ({ chars }, scene) => Math.sqrt(chars / scene.chars),
  markedUp: isMarkedUp,
  namedColumns: ({ table }) => table?.columns !== undefined,
  numberedSections: ({ shape }) => shape === 'numbered',
  joined: ({ parts }) => parts !== undefined,
  pictured: ({ pictured }) => pictured,
  cards: (traits) => !isArticle(traits) && traits.rowTexts >= FEWEST_TEXTS_IN_CARD && traits.cardLike,
  measuredOut: (traits) => isMeasuredOut(traits) && traits.quantities,
  hasSteps: (traits, { tasks }) => tasks.some(({ things }) => things === traits),
  stepsOfThings,
  calledSteps: (traits) => !isArticle(traits) && isCalledSteps(traits),
  announcedCount: ({ rows }, { count }) => rows.length === count,
  nearAnnouncedCount: ({ rows }, scene) => isNearCount(rows.length, scene),
  promisedArticle: (traits, { promisesList }) => promisesList && (isArticle(traits) || traits.first.level > 0),
  inMain: ({ region }) => region.isMain,
} satisfies Record<string, Signal>;

export const SIGNS_AGAINST = {
  lopsided: ({ lopsidedness, rows }) => lopsidedness - 1 / rows.length,
  onlyLinks: ({ linkShare }) => linkShare ** 2,
  looseLines: ({ shape, first }) => shape === 'lines' || !first.isBlock,
  plainSections: ({ shape }) => shape === 'sections',
  runningText: (traits) => !isMarkedUp(traits) && traits.withParagraph * (1 - Math.max(traits.cardLike, traits.ranked)),
  leadsAway,
  comments: isComments,
  inAside: ({ region }) => region.isAside,
  inMenu: isInMenu,
  farBelowTitle,
  afterOwnList,
} satisfies Record<string, Signal>;

export type Weights = Record<keyof typeof SIGNS_FOR | keyof typeof SIGNS_AGAINST, number>;

// Not fitted, as the labelled pages declare nothing: a little more than a count in the title that comes out right.
const DECLARED = 4;

const SIGNALS = Object.entries({ ...SIGNS_FOR, ...SIGNS_AGAINST }) as [keyof Weights, Signal][];

/** What each signal adds to a candidate's score. */
export function weigh(traits: Traits, scene: Scene, weights: Weights): Record<string, number> {
  const evidence: Record<string, number> = { declared: traits.declared ? DECLARED : 0 };
  for (const [name, signal] of SIGNALS) evidence[name] = weights[name] * Number(signal(traits, scene));
  return evidence;
}

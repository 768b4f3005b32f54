// The kinds of list that ranking, and the button, treat in ways of their own.

import { MOST, NEARLY_ALL } from '../../text/tally.ts';
import { isArticle, MIN_REPEATS } from '../shapes/candidate.ts';
import { ASIDE_HEADING, COMMENTS_HEADING, STEPS_HEADING, THINGS_HEADING } from '../wording.ts';
import { PARAGRAPH_CHARS } from './qualities.ts';
import type { Subject } from './subject.ts';
import type { Traits } from './traits.ts';

// A longer heading only mentions its word.
const LONGEST_LABEL = 40;
// "2x" scales a recipe, and "2 eggs" is in it.
const SHORTEST_THING = 5;

const isHeaded = ({ heading }: Traits, words: RegExp): boolean => heading.length < LONGEST_LABEL && words.test(heading);
const isCalled = (traits: Traits, words: RegExp): boolean =>
  isHeaded(traits, words) || words.test(traits.first.parent?.classes ?? '');

export const isOrdered = ({ first, ranked, shape }: Traits): boolean =>
  first.parent?.tag === 'ol' || ranked > NEARLY_ALL || shape === 'numbered';

/** Things measured out, as a recipe's ingredients and a kit's parts are. */
export function isMeasuredOut(traits: Traits): boolean {
  const { quantities, rowChars, shape, linkShare, sentences, first, rows } = traits;
  if (isArticle(traits) || (shape === 'records' && !first.isBlock) || rows.length < MIN_REPEATS) return false;
  if (rowChars < SHORTEST_THING || rowChars > PARAGRAPH_CHARS || linkShare > NEARLY_ALL) return false;
  return quantities >= MOST || (isCalled(traits, THINGS_HEADING) && sentences < MOST);
}

export const isCalledSteps = (traits: Traits): boolean => isCalled(traits, STEPS_HEADING);

export const isComments = ({ region, heading }: Traits, { title }: Subject): boolean =>
  region.isComments || (COMMENTS_HEADING.test(heading) && !title.includes(heading));

/** Under a heading such as "Related" or "Most read". */
export const leadsAway = (traits: Traits, { title }: Subject): boolean =>
  isHeaded(traits, ASIDE_HEADING) && !title.includes(traits.heading);

export const isInMenu = ({ region }: Traits): boolean => region.isMenu || region.isNamedMenu;

/** Beside the page's content and not part of it. */
export const isSideMatter = (traits: Traits, subject: Subject): boolean =>
  traits.region.isAside || isInMenu(traits) || leadsAway(traits, subject);

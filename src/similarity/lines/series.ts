import { isYear } from '../../items/habits.ts';
import { ROLES } from '../../items/word-roles.ts';
import { wordsOfAll } from '../../text/languages/index.ts';
import type { Side } from './align.ts';
import { isOtherCompound } from './compounds.ts';
import { isMainWord, type Term } from './profile.ts';

// In a name this short, a last number or suffix still counts with a word before it: "EOS R6 Mark II".
const SHORT_NAME_TERMS = 6;
const LONGEST_NAMING_SUBTITLE = 4;
const DESCRIBERS = new Set(wordsOfAll(({ describers }) => describers));

type Test = (term: Term, before: Term | undefined) => boolean;

const isSerial: Test = ({ role }) => role === ROLES.serial || role === ROLES.tally;
const isTally: Test = ({ role }) => role === ROLES.tally;
const isNamingYear: Test = ({ role, word }) => role === ROLES.qualifier && isYear(word);

const isLaterModel: Test = ({ role, word, joined }, before) => {
  // The first of a series seldom carries its number.
  if (role === ROLES.serial) return word.text !== '1';
  const isSuffix = joined && before?.role === ROLES.serial && word.text.length === 1;
  return role.weight === 1 && (isSuffix || word.class === 'variant' || word.class === 'quarter');
};

/** Whether the name has such a term that the other line lacks, and whether that sits by a word that both have. */
function missing({ item: { terms, codes }, found }: Side, test: Test): 'none' | 'loose' | 'attached' {
  let result: 'none' | 'loose' = 'none';
  for (let place = 0, term = terms[0]; term?.field === 0; term = terms[++place]) {
    const before = terms[place - 1];
    if (found[place] || !test(term, before)) continue;
    const leads = term.word.class === 'quarter' || (place === 0 && term.role === ROLES.serial);
    // "Part" and "No." stand between a title and its number.
    const endsShortName =
      place < SHORT_NAME_TERMS && terms[place + 1]?.field !== 0 && !term.joined && codes.length === 0;
    const skips = before && !found[place - 1] && (before.role.weight < 1 || endsShortName);
    const beside = leads ? place + 1 : place - (skips ? 2 : 1);
    // The number of "Dune: Part Two" has a phrase to itself.
    const isSubtitle = term.phrase > 0 && terms[beside]?.phrase === 0 && term.role === ROLES.serial;
    if (found[beside] && (isSubtitle || terms[beside]?.phrase === term.phrase)) return 'attached';
    result = 'loose';
  }
  return result;
}

function differIn(a: Side, b: Side, test: Test): boolean {
  const inA = missing(a, test);
  const inB = inA === 'none' ? inA : missing(b, test);
  return inB !== 'none' && (inA === 'attached' || inB === 'attached');
}

export function isLater(side: Side, other: Side): boolean {
  return (
    missing(side, isLaterModel) === 'attached' || (other.item.isAmongNumbered && missing(side, isTally) !== 'none')
  );
}

/** "C. S. Lewis" is not "Sinclair Lewis", though the second initial fits. */
function hasOtherInitial({ item: { terms }, found }: Side): boolean {
  const [first, second] = terms;
  return (
    !found[0] &&
    (found[1] ?? 0) > 0 &&
    first?.dotted === true &&
    second?.dotted === true &&
    second.word.text.length === 1
  );
}

/**
 * What a subtitle does that is all the other line's name lacks: "Fallout: New Vegas" names another work, and
 * "Educated: A Memoir" describes the same. So does any after a number, as in "The Witcher 3: Wild Hunt".
 */
export function addedSubtitle({ item: { terms }, found }: Side): 'names' | 'describes' | undefined {
  const last = terms.findLast(({ role }) => role === ROLES.name)?.phrase;
  if (!last || terms.some((term, at) => isMainWord(term) && !found[at] !== (term.phrase === last))) return undefined;
  const subtitle = terms.filter(({ phrase }) => phrase === last);
  const isNumbered = terms.findLast(({ phrase }) => phrase < last)?.role === ROLES.serial;
  const isLong = subtitle.filter(isMainWord).length > LONGEST_NAMING_SUBTITLE;
  return isNumbered || isLong || DESCRIBERS.has(subtitle[0]?.word.text ?? '') ? 'describes' : 'names';
}

/** Whether two lines name neighbours: two models, a work and its sequel, or a thing and its compound. */
export function areNeighbours(a: Side, b: Side): boolean {
  if (differIn(a, b, isSerial) || differIn(a, b, isNamingYear) || isLater(a, b) || isLater(b, a)) return true;
  if (addedSubtitle(a) === 'names' || addedSubtitle(b) === 'names') return true;
  return isOtherCompound(a, b) || isOtherCompound(b, a) || hasOtherInitial(a) || hasOtherInitial(b);
}

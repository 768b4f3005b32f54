import { isYear } from '../../items/habits.ts';
import { ROLES } from '../../items/word-roles.ts';
import type { Side } from './align.ts';
import { isOtherCompound } from './compounds.ts';
import type { LineProfile, Term } from './profile.ts';

// What is left of a pair's score when the lines have different numbers, when only one has any, and when codes differ.
const OTHER_NUMBER = 0.5;
const LATER_MODEL = 0.6;
const OTHER_CODE = 0.45;
const OTHER_THING = 0.5;
// In a name this short, a last number or suffix still counts with a word before it: "EOS R6 Mark II".
const SHORT_NAME_TERMS = 6;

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
    if (found[beside] && terms[beside]?.phrase === term.phrase) return 'attached';
    result = 'loose';
  }
  return result;
}

function differIn(a: Side, b: Side, test: Test): boolean {
  const inA = missing(a, test);
  const inB = inA === 'none' ? inA : missing(b, test);
  return inB !== 'none' && (inA === 'attached' || inB === 'attached');
}

function hasNamingCode({ codes, terms, isSentence }: LineProfile): boolean {
  return (
    codes.length > 0 &&
    !isSentence &&
    terms.some(({ word, phrase, joined }) => joined && phrase <= 1 && word.kind === 'digits')
  );
}

function haveOtherCodes(a: LineProfile, b: LineProfile): boolean {
  // Shops add a letter for the colour, or the range's name, to the maker's code.
  const isShared = (code: string): boolean => b.codes.some((other) => code.includes(other) || other.includes(code));
  return hasNamingCode(a) && hasNamingCode(b) && !a.codes.some(isShared);
}

function isLater(side: Side, other: Side): boolean {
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

/** 1, or less where two lines name neighbours: two models, a work and its sequel, or a thing and its compound. */
export function seriesFactor(a: Side, b: Side): number {
  if (differIn(a, b, isSerial) || differIn(a, b, isNamingYear)) return OTHER_NUMBER;
  if (isLater(a, b) || isLater(b, a)) return LATER_MODEL;
  if (isOtherCompound(a, b) || isOtherCompound(b, a) || hasOtherInitial(a) || hasOtherInitial(b)) return OTHER_THING;
  return haveOtherCodes(a.item, b.item) ? OTHER_CODE : 1;
}

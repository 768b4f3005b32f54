// What the fitted scorer knows of a pair of lines. Each feature runs from about 0 to 1.
import { PARTICIPLE, ROLES } from '../../items/word-roles.ts';
import { isOtherCompound } from './compounds.ts';
import { extendsName } from './coverage.ts';
import type { Edge } from './edges.ts';
import type { Overlap } from './overlap.ts';
import { isMainWord } from './profile.ts';
import { addedSubtitle, isLater } from './series.ts';
import { type End, shareFound } from './word-counts.ts';

type Feature = (edge: Edge, overlap: Overlap) => number | boolean;

// A work comes out a year or two later abroad.
const MAX_YEARS_APART = 2;
const MANY_WORDS = 12;
// A lead, or a likeness above the usual, says no more past this.
const CLEAR_LEAD = 0.3;
// Fields that agree less than this in the surest pairs are different fields.
const CHANCE_AGREEMENT = 0.3;
// Below an acronym's likeness, and above any doubtful spelling's.
const SURELY_SAME = 0.94;
const SHORT_NAME_WORDS = 3;

const either = ({ plainer, fuller }: Edge, test: (end: End, other: End) => boolean): boolean =>
  test(plainer, fuller) || test(fuller, plainer);
const least = ({ plainer, fuller }: Edge, value: (end: End) => number): number =>
  Math.min(value(plainer), value(fuller));
const most = ({ plainer, fuller }: Edge, value: (end: End) => number): number =>
  Math.max(value(plainer), value(fuller));

/** From 0 for none towards 1. */
const some = (count: number): number => count / (count + 1);
const lead = (difference: number): number => 2 * Math.min(CLEAR_LEAD, difference);

/** Word for word, or as an acronym or a compound. */
export const hasSameName = (edge: Edge): boolean => least(edge, ({ name }) => shareFound(name)) > SURELY_SAME;

/** How far the fields beside the names agree; undefined unless both lines have any. */
export function detailsAgreement(edge: Edge): number | undefined {
  const haveDetails = least(edge, ({ details }) => details.has + details.lacks) > 0;
  return haveDetails ? most(edge, ({ details }) => shareFound(details)) : undefined;
}

/** In English a name's last noun says what the thing is, unless "of" ties it on. */
function lacksLastNoun({ item: { terms }, found }: End): boolean {
  const last = terms.findLastIndex((term) => term.phrase === 0 && isMainWord(term) && !PARTICIPLE.test(term.word.text));
  return last >= 0 && !found[last] && terms[last - 1]?.role !== ROLES.link;
}

/** Whoever made a work also makes its sequel, so that with a short name only a shared figure backs up a longer one. */
const otherWorkOfMaker = (edge: Edge): number =>
  edge.plainer.name.words > SHORT_NAME_WORDS || edge.plainer.figures.has > 0 || !isProper(edge.fuller)
    ? 0
    : Math.min(1, edge.fuller.name.lacks) * (detailsAgreement(edge) ?? 0);

const isProper = ({ item }: End): boolean => item.terms.some(({ role }) => role === ROLES.name);

/** Whether a title's later part, set off by a colon, has a word or number that the other line lacks. */
const hasOwnSubtitle = ({ item: { terms }, found }: End): boolean =>
  terms.some((term, at) => term.phrase > 0 && term.role !== ROLES.common && isMainWord(term) && !found[at]);

const hasOwnCode = ({ item }: End, other: End): boolean =>
  item.codes.some((code) => !other.item.codes.some((theirs) => theirs.includes(code) || code.includes(theirs)));

/** More of these never makes a pair less likely. `likeness` comes first, as the network's prior. */
export const SIGNS_FOR = {
  likeness: ({ likeness }) => likeness,
  oneTitleFound: (edge) => most(edge, ({ title }) => shareFound(title)),
  bothTitlesFound: (edge) => least(edge, ({ title }) => shareFound(title)),
  // Against the usual, since lists that give different fields share few trigrams even on one item.
  trigramsAsUsual: ({ cosine }, overlap) => lead(cosine - overlap.cosine),
  sharedCode: ({ sharedCode }) => sharedCode,
  sharedNumbers: ({ plainer }) => some(plainer.nameNumbers.has),
  sharedFigures: ({ plainer }) => some(plainer.figures.has),
  leadOverRival: ({ likeness, rival }) => lead(likeness - rival),
  describingSubtitle: ({ fuller }) => addedSubtitle(fuller) === 'describes',
  listsOverlap: (_, { share }) => share,
} satisfies Record<string, Feature>;

/** More of these never makes a pair more likely. */
export const SIGNS_AGAINST = {
  plainerLacksWords: ({ plainer }) => some(plainer.name.lacks),
  // A word that many lines have, such as the "CRM" of "Zoho CRM", makes no other name.
  extendsName: ({ fuller }) => (fuller.item.terms.find((_, at) => extendsName(fuller, at))?.rarity ?? 0) ** 2,
  onlyAlikeInSpelling: ({ plainer: { item, found } }) =>
    !item.terms.some((term, at) => isMainWord(term) && (found[at] ?? 0) > SURELY_SAME),
  otherWorkOfMaker,
  otherNumbers: (edge) => some(least(edge, ({ nameNumbers }) => nameNumbers.lacks)),
  otherFood: (edge, { giveAmounts }) => giveAmounts && either(edge, lacksLastNoun),
  otherSubtitle: ({ plainer, fuller }) => (Number(hasOwnSubtitle(plainer)) + Number(hasOwnSubtitle(fuller))) / 2,
  otherCodes: ({ plainer, fuller }) => hasOwnCode(plainer, fuller) && hasOwnCode(fuller, plainer),
  namingSubtitle: ({ fuller }) => addedSubtitle(fuller) === 'names',
  laterModel: (edge) => either(edge, isLater),
  otherCompound: (edge) => either(edge, isOtherCompound),
  otherYear: ({ plainer, fuller }) =>
    Math.abs((plainer.item.year ?? Number.NaN) - (fuller.item.year ?? Number.NaN)) > MAX_YEARS_APART,
  otherDetails: (edge, { details }) =>
    Math.min(1, Math.max(0, details / CHANCE_AGREEMENT - 1)) * (1 - (detailsAgreement(edge) ?? 1)),
  // Lists that write their shared names alike mean another item by another name.
  breaksExactness: (edge, { exactness }) => !hasSameName(edge) && exactness,
} satisfies Record<string, Feature>;

/** These say which of the others to believe. */
export const CIRCUMSTANCES = {
  fullerLacksWords: ({ fuller }) => some(fuller.name.lacks),
  plainerLength: ({ plainer }) => Math.min(1, plainer.name.words / MANY_WORDS),
  fullerLength: ({ fuller }) => Math.min(1, fuller.name.words / MANY_WORDS),
  properNames: ({ fuller }) => isProper(fuller),
  codes: (edge) => either(edge, ({ item }) => item.codes.length > 0),
  sentence: (edge) => either(edge, ({ item }) => item.isSentence),
  amounts: (_, { giveAmounts }) => giveAmounts,
  exactness: (_, { exactness }) => exactness,
} satisfies Record<string, Feature>;

const FEATURES: Feature[] = Object.values({ ...SIGNS_FOR, ...SIGNS_AGAINST, ...CIRCUMSTANCES });

export const featuresOf = (edge: Edge, overlap: Overlap): number[] =>
  FEATURES.map((feature) => Number(feature(edge, overlap)));

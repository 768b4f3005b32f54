import { ROLES } from '../../items/word-roles.ts';
import type { Side } from './align.ts';
import type { Term } from './profile.ts';

// Other fields back a name up, but an author and a genre in common do not make two books one. As shares of the name.
const MAX_DETAIL_SUPPORT = 0.8;
const MAX_DETAIL_COST = 0.1;
// A subtitle or a series' name that the other line leaves out altogether costs about one word.
const OMITTED_PHRASE_COST = 0.9;
// A word before a name is often its maker's. One after it, or tied on by "of", makes another name: "Dune Messiah".
const EXTENSION_COST = 2;
// A long name's later words describe the item, and make no other name.
const NAME_HEAD_WORDS = 4;
// Shops describe one product in different words, but seldom share many rare ones by chance.
const SHARED_WORD_BONUS = 0.15;
const MIN_WORDS_FOR_BONUS = 2.5;

/** Whether the name's missing term at `place` carries on a name that the other line has, and so makes another. */
export function extendsName({ item: { terms }, found }: Side, place: number): boolean {
  const { phrase, role, word } = terms[place] as Term;
  // In a script without spaces, what follows a name is as often its author.
  if (word.kind === 'gram') return false;
  if (place >= NAME_HEAD_WORDS || role !== ROLES.name || found[place]) return false;
  let [hasBefore, hasAfter] = [false, false];
  for (let at = 0, term = terms[0]; term?.field === 0; term = terms[++at]) {
    if (!found[at] || term.role.weight !== 1) continue;
    if (term.role === ROLES.serial) return false;
    if (term.phrase !== phrase) continue;
    if (at < place) hasBefore = true;
    else hasAfter = true;
  }
  return hasBefore ? !hasAfter : hasAfter && terms[place + 1]?.role === ROLES.link;
}

/** How much of a line the other has, from 0 to 1. */
export function coverage(side: Side): number {
  let name = 0;
  let nameFound = 0;
  let nameMissed = 0;
  let detailFound = 0;
  let detailMissed = 0;
  // What the name's missing words cost if the other line leaves out their whole phrase, and if it has none of the name.
  let omitted = 0;
  let unfound = 0;
  const { terms } = side.item;
  let isNameFound = false;
  let place = 0;
  for (let term = terms[0]; term; ) {
    const { phrase } = term;
    let words = 0;
    let missed = 0;
    let extension = 0;
    let isPhraseFound = false;
    for (; term?.phrase === phrase; term = terms[++place]) {
      const { role, rarity } = term;
      const likeness = side.found[place] as number;
      const cost = rarity * role.cost * (1 - likeness);
      if (!role.inName) {
        detailFound += rarity * role.weight * likeness;
        detailMissed += cost;
        continue;
      }
      name += rarity * role.weight;
      nameFound += rarity * role.weight * likeness;
      missed += cost;
      if (role.weight !== 1) continue;
      words++;
      if (likeness > 0) isPhraseFound = isNameFound = true;
      else if (extendsName(side, place)) extension += cost;
    }
    if (isPhraseFound) nameMissed += missed + (EXTENSION_COST - 1) * extension;
    else {
      omitted += (missed * OMITTED_PHRASE_COST) / (words || 1);
      unfound += missed;
    }
  }
  nameMissed += isNameFound ? omitted : unfound;
  const bonus = 1 + SHARED_WORD_BONUS * Math.max(0, nameFound - MIN_WORDS_FOR_BONUS);
  const support = bonus * nameFound + Math.min(detailFound, MAX_DETAIL_SUPPORT * (name || 1));
  const doubt = nameMissed + Math.min(detailMissed, MAX_DETAIL_COST * (name || 1));
  return support / (support + doubt || 1);
}

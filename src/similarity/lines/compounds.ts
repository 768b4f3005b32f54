import { ROLES } from '../../items/word-roles.ts';
import { stem } from '../../text/fold.ts';
import { pairsOfAll, wordsOfAll } from '../../text/languages/index.ts';
import type { Side } from './align.ts';
import type { Term } from './profile.ts';

const CHANGING_CHARACTERS = wordsOfAll(({ compounds }) => compounds?.endings).join('');
const CLOSERS = new Set(wordsOfAll(({ compounds }) => compounds?.closers));
// A tool for a thing: "phone charger", "can opener".
const TOOL = /^[a-z]{4,}ers?$/;
// Longer names are descriptions, which two shops word differently.
const MAX_NAME_TERMS = 5;
// What a word has that half of a short list's lines share.
const TEMPLATE_RARITY = 0.6;

let tables: { words: Set<string>; compounds: Set<string> } | undefined;

function readTables(): NonNullable<typeof tables> {
  const pairs = pairsOfAll(({ compounds }) => compounds?.pairs).map((pair) => pair.map(stem).join(' '));
  return { words: new Set(wordsOfAll(({ compounds }) => compounds?.changing).map(stem)), compounds: new Set(pairs) };
}

function changesThing({ word }: Term, neighbour: Term, isAfter: boolean): boolean {
  if (word.kind === 'gram') return isAfter && CHANGING_CHARACTERS.includes(word.text.slice(-1));
  tables ??= readTables();
  const [own, other] = [stem(word.text), stem(neighbour.word.text)];
  if (tables.words.has(own) || tables.compounds.has(isAfter ? `${other} ${own}` : `${own} ${other}`)) return true;
  const isCommon = word.casing === 'lower' && neighbour.word.casing === 'lower';
  return isAfter && isCommon && own !== 'powder' && TOOL.test(word.text);
}

/** Whether the name goes on from `from` with words of its list's template alone: the end of "Glacier Bay National Park". */
function endsInTemplate({ item: { terms }, found }: Side, from: number, other: Side): boolean {
  const rest = terms.filter(({ field }, at) => at >= from && field === 0);
  return (
    rest.length > 1 &&
    other.item.terms[rest.length]?.field === 0 &&
    rest.every(({ rarity, role }, at) => role.weight === 1 && rarity < TEMPLATE_RARITY && found[from + at])
  );
}

/** Whether a word that the other line lacks, beside one that it has, makes this line name another thing. */
export function isOtherCompound(side: Side, other: Side): boolean {
  const { found, item } = side;
  const { terms, isSentence, codes } = item;
  if (isSentence || codes.length > 0 || terms[MAX_NAME_TERMS]?.field === 0) return false;
  for (let place = 0, before = -1, term = terms[0]; term?.field === 0; term = terms[++place]) {
    if (CLOSERS.has(term.word.text)) return false;
    if (term.word.class === 'link') continue;
    const first = terms[before];
    if (first?.phrase === term.phrase && !found[before] !== !found[place]) {
      if (found[before] && term.role === ROLES.name && endsInTemplate(side, place + 1, other)) return true;
      if (found[before] ? changesThing(term, first, true) : changesThing(first, term, false)) return true;
    }
    before = place;
  }
  return false;
}

import { ROLES } from '../../items/word-roles.ts';
import { stem } from '../../text/fold.ts';
import type { Side } from './align.ts';
import type { Term } from './profile.ts';

// "plain flour" is flour and "peanut butter" is not butter, which no grammar shows. These words, folded, say what is
// made from a thing, what it is made from in place of the usual, or what goes with it.
const CHANGING_WORDS = `stock broth bouillon paste puree juice zest sauce vinegar oil syrup jam soup starch flour butter
  milk cream mayo mayonnaise wine seasoning peanut almond cashew coconut soy oat ice condensed evaporated powdered icing
  case bag cable rack brush
  caldo molho suco sumo extrato polpa raspas vinagre oleo amido creme doce coco amendoim soja condensado
  salsa jugo zumo aceite crema cacahuete mani condensada jus huile vinaigre sirop concentre coulis
  brodo succo olio aceto passata concentrato cocco бульон соус сок паста уксус сгущенное кокосовое`;
// Words that change only this partner: cinnamon powder is cinnamon, and sweet paprika is paprika.
const COMPOUNDS = `garlic powder,onion powder,chili powder,chilli powder,milk powder,sweet potato,spring onion,
  green onion,green bean,sour cream,cream cheese,bell pepper,cayenne pepper,butter lettuce,butter bean,egg noodle,
  pomme terre,leite po,leche polvo,state university,american samoa,french guiana,british columbia`;
// The same in Chinese and Japanese, as a name's last character: sauce, oil, powder, juice, vinegar and soup.
const CHANGING_CHARACTERS = '酱醬油粉汁醋酢汤';
// A tool for a thing: "phone charger", "can opener".
const TOOL = /^[a-z]{4,}ers?$/;
// Longer names are descriptions, which two shops word differently.
const MAX_NAME_TERMS = 5;
// What a word has that half of a short list's lines share.
const TEMPLATE_RARITY = 0.6;

let tables: { words: Set<string>; compounds: Set<string> } | undefined;

function readTables(): NonNullable<typeof tables> {
  const stemsOf = (text: string): string[] => text.trim().split(/\s+/).map(stem);
  const compounds = COMPOUNDS.split(',').map((compound) => stemsOf(compound).join(' '));
  return { words: new Set(stemsOf(CHANGING_WORDS)), compounds: new Set(compounds) };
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
    // "butter or oil" offers a choice, and "oil for the sauce" a use.
    if (/^(?:or|ou|and|for|para|pour)$/.test(term.word.text)) return false;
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

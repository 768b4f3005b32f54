/**
 * The few words whose job no list can show by itself, folded. English, Portuguese, Spanish, French, German,
 * Italian, Dutch and Russian share one table, because a short list does not say what language it is in.
 */
const WORDS = {
  /** Joins other words. */
  link: `the a an and or of in on at to for from with by as into n is are was
    o os um uma e ou de do da dos das em no na nos nas para por com ao el la los las un una y del en con al
    le les une et du des au aux pour avec der die den dem ein eine und oder von mit fur im zum zur
    il lo gli di della dei delle per het een van met voor и в на с для из по`,
  /** Says how much of a thing there is, not which. */
  amount: `g gr gram gramme grama gramo gramm grammi kg kilo kilogram mg ml cl dl l litre liter litro oz ounce lb lbs
    pound cup c tsp tsps teaspoon tbsp tbs tbl tablespoon pint quart qt gallon pinch dash handful bunch clove can tin
    jar pack package packet stick slice piece pc pcs sprig head stalk large medium small big heaped heaping level x
    xicara xic colher colheres sopa cha copo pitada lata dente maco fatia unidade pacote caixa grande medio media
    pequeno pequena taza cucharada cucharadita cda cdta pizca diente tasse cuillere soupe cafe cs cc pincee gousse
    sachet gros grosse petit petite el tl essloffel teeloffel prise bund packchen pck dose stuck becher zehe kleine
    cucchiaio cucchiai cucchiaino cucchiaini pizzico spicchio spicchi bustina eetlepel theelepel snufje teentje
    г гр кг мл л шт ст ч стакан стакана ложка ложки щепотка`,
  /** Follows a number that describes one version of a thing. */
  unit: `gb tb mb mhz ghz hz w watt kw v volt mah mp megapixel p k mm cm m km mi ft feet inch inches polegada btu rpm
    sec min`,
  /** Makes a model another model. */
  variant: 'pro max plus mini ultra lite air xl se fe ti xt xtx jr junior',
  /** Tells places of one name apart. */
  quarter: `north south east west northern southern eastern western new norte sul sur nord sud nova novo nueva
    equatorial`,
  /** Says what kind of thing this is, which printing of it, or what state it is in, and so is often left out. */
  aside: `edition version remastered remaster remake hd deluxe definitive complete part vol volume episode chapter
    edicao versao parte inc ltd ltda llc plc ag gmbh co corp corporation company group fc university college city province republic
    lake mount river island islands fresh whole optional taste about extra plain fresco fresca gosto frisch qb`,
} as const;

export type WordClass = keyof typeof WORDS;

const NUMERALS = [
  'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi xxii xxiii xxiv xxv',
  'one two three four five six seven eight nine ten eleven twelve thirteen',
  'first second third fourth fifth sixth seventh eighth ninth tenth',
];

// Forms too short for the general rules, which want three letters.
const SHORT_FORMS = 'mt mount,st saint,st street,ft fort,dr doctor,mr mister,rd road,vs versus,jr junior,sr senior';

const split = (words: string): string[] => words.split(/\s+/);
// A word in two classes keeps the first.
const CLASSES = new Map<string, WordClass>();
for (const [name, words] of Object.entries(WORDS).reverse()) {
  for (const word of split(words)) CLASSES.set(word, name as WordClass);
}
const VALUES = new Map(NUMERALS.flatMap((words) => split(words).map((word, place) => [word, place + 1] as const)));
const SHORT_FORM_PAIRS = new Set(SHORT_FORMS.split(','));

/** The class of a folded word. Only words of amount and units are also known by their plurals. */
export function classOf(word: string): WordClass | undefined {
  const ofSingular = word.length > 3 && word.endsWith('s') ? CLASSES.get(word.slice(0, -1)) : undefined;
  return CLASSES.get(word) ?? (ofSingular === 'amount' || ofSingular === 'unit' ? ofSingular : undefined);
}

/** The value of a small Roman numeral or English number word. */
export function numeralValue(word: string): number | undefined {
  return VALUES.get(word);
}

export function isShortForm(short: string, long: string): boolean {
  return SHORT_FORM_PAIRS.has(`${short} ${long}`);
}

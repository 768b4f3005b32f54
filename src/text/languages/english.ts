import type { Language } from './language.ts';

export const english: Language = {
  code: 'en',
  otherCountryNames: {
    CD: 'Democratic Republic of the Congo',
    CG: 'Republic of the Congo',
    CI: 'Ivory Coast',
    CV: 'Cabo Verde',
    CZ: 'Czech Republic',
    SZ: 'Swaziland',
    TL: 'East Timor',
    TR: 'Turkey',
    US: 'United States of America',
  },
  words: {
    link: 'the a an and or of in on at to for from with by as into n is are was',
    amount: `g gr gram gramme kg kilo kilogram mg ml cl dl l litre liter oz ounce lb lbs pound cup c tsp tsps teaspoon
      tbsp tbs tbl tablespoon pint quart qt gallon pinch dash handful bunch clove can tin jar pack package packet
      stick slice piece pc pcs sprig head stalk large medium small big heaped heaping level x`,
    unit: 'gb tb mb mhz ghz hz w watt kw v volt mah mp megapixel p k mm cm m km mi ft feet inch inches btu rpm sec min',
    variant: 'pro max plus mini ultra lite air xl se fe ti xt xtx jr junior',
    quarter: 'north south east west northern southern eastern western new equatorial',
    aside: `edition version remastered remaster remake hd deluxe definitive complete part vol volume episode chapter
      inc ltd llc plc co corp corporation company group fc university college city province republic lake mount river
      island islands fresh whole optional taste about extra plain`,
  },
  numbers: `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty`,
  tens: 'thirty forty fifty sixty seventy eighty ninety hundred',
  numerals: [
    'one two three four five six seven eight nine ten eleven twelve thirteen',
    'first second third fourth fifth sixth seventh eighth ninth tenth',
  ],
  shortForms: 'mt mount, st saint, st street, ft fort, dr doctor, mr mister, rd road, vs versus, jr junior, sr senior',
  irregularPlurals: 'women woman, children child, mice mous, teeth tooth, geese goos, knives knif',
  compounds: {
    changing: `stock broth bouillon paste puree juice zest sauce vinegar oil syrup jam soup starch flour butter milk
      cream mayo mayonnaise wine seasoning peanut almond cashew coconut soy oat ice condensed evaporated powdered
      icing case bag cable rack brush`,
    pairs: `garlic powder, onion powder, chili powder, chilli powder, milk powder, sweet potato, spring onion,
      green onion, green bean, sour cream, cream cheese, bell pepper, cayenne pepper, butter lettuce, butter bean,
      egg noodle, state university, american samoa, french guiana, british columbia`,
    closers: 'or and for',
  },
  anyTopic: `best top greatest list lists ranked ranking guide review reviews all time ever most you your our we this
    that it`,
  columnNames: `id no rank ranking position item name title author artist album song book film movie director genre
    year date price cost amount quantity qty unit total score rating votes points value count type category brand
    model product description note notes comment status country city state region address email phone team player
    company ingredient link url image picture color colour size weight age label term word language publisher isbn sku
    code`,
  page: {
    next: /(?:go to )?(?:the )?next(?: page| results?| \d+(?: \p{L}+)?)?|older(?: posts| entries)?/u,
    loadMore: /(?:load|show|view|see) (?:\d+ )?more(?: \p{L}+)?|more results/u,
    pageParameter: /page/,
    framingHeading: [
      /introduction|overview|background|history|conclusions?|summary|final (?:thoughts|words?)|verdict|bottom line/,
      /takeaways?|wrap(?:ping)?[ -]up|faqs?|frequently asked|methodology|how we|why (?:you can )?trust|related/,
      /see also|read (?:more|next)|further reading|more (?:from|on|like)|you (?:may|might)|references|sources/,
      /contents|about the author|comments?|leave a|share this|subscribe|sign up|newsletter/,
    ],
    asideHeading: [
      /related|similar|see also|more|you (?:may|might|'ll)|also (?:like|read|viewed|bought)|recommended/,
      /recent(?:ly)?|latest|popular|trending|most read|categories|archives?|tags|follow|share|contents/,
      /in this (?:article|post|guide)|on this page|jump to|references|footnotes|external links|faqs?/,
      /frequently asked/,
    ],
    commentsHeading: /comments?|responses?|repl(?:y|ies)|thoughts on|reviews/,
    questionsHeading: /\bfaqs?\b|frequently asked|questions/,
    thingsHeading: /ingredient\S*|materials|supplies/,
    stepsHeading: /instructions?|directions|method|steps|preparation/,
    ownListHeading: /notes?|tips|equipment|tools|nutrition|cons/,
    advert: /ads?|advert(?:isement)?|sponsored/,
    menuEntry: /home|about(?: us)?|contact(?: us)?|(?:log|sign) ?in|privacy(?: policy)?|terms|prev(?:ious)?|next/,
    results: /(?:result\S*|items|product\S*)(?: found)?/,
    showing: /showing|displaying/,
    rangeLink: /to|of/,
    total: /(?:grand )?totals?/,
    date: [
      /\S+ ago|[ap]m\b|(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|t?ember|ober)?\b/,
    ],
    listTitle: [
      /best|top|greatest|worst|list|rank(?:ed|ing)|favou?rites?|ways|tips|ideas|things|reasons|trends|alternatives/,
      /examples/,
    ],
    beforeCount: /top|best|hot/,
    afterCount: [/(?:of the\s|all-time\s)?(?:best|greatest|top|worst|most|biggest|largest|essential|favou?rite|must)/],
    article: /the/,
    pluralEnding: /s/,
    notCounted: /sec|min|hour|day|week|month|year|ingredient|percent|inch|star/,
    rankLabel: /no\.?|number|rank|step|tip/,
    place: /place/,
    ordinalEnding: /st|nd|rd|th/,
    tie: /tied?/,
    rankColumn: /no\.?|pos\.?|position|rank(?:ed|ing|s)?|place/,
    pictureColumn: /picture|image/,
  },
};

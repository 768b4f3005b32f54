import type { Language } from './language.ts';
import type { Prose } from './prose.ts';

export const italian: Language = {
  code: 'it',
  words: {
    link: 'il lo la le gli un una e o di del della dei delle con per',
    amount: 'grammi litro cucchiaio cucchiai cucchiaino cucchiaini pizzico spicchio spicchi bustina',
    quarter: 'nord sud',
    aside: 'parte fresco fresca qb',
  },
  numbers: `un/uno/una due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici
    sedici diciassette diciotto diciannove venti`,
  tens: 'trenta quaranta cinquanta sessanta settanta ottanta novanta cento',
  irregularPlurals: 'uova uovo',
  compounds: {
    changing: 'brodo succo olio aceto passata concentrato cocco',
  },
  anyTopic: 'migliori lista',
  page: {
    next: /(?:pagina )?successiv[ao]|avanti/,
    loadMore: /(?:carica|mostra) (?:altr[io]|di più)/,
    pageParameter: /pagina/,
    framingHeading: /conclusione/,
    asideHeading: /anche/,
    commentsHeading: /commenti/,
    thingsHeading: /ingredient[ei]/,
    stepsHeading: /preparazione/,
    listTitle: /migliori|lista/,
    beforeCount: /top|migliori/,
    afterCount: /migliori|peggiori|più/,
    article: /i|gli|le/,
    pluralEnding: /i/,
    notCounted: /giorn[oi]|settiman|mes|anni/,
    rankLabel: /numero|passo/,
    place: /posto/,
    rankColumn: /posizione/,
  },
};

export const italianProse: Prose = {
  commonWords: 'di e il la che in a per un è del non con le si una della dei gli da più migliori',
  telltale: /zion[ei]$|ò$/,
  notStopWords: 'faccia facciate',
  elision: /^(?:\p{L}|dell|all|dall|nell|sull|un)['’](?=\p{L})/iu,
  isHeadFirst: true,
  titleWords: {
    ranking: 'migliori classifica',
    kind: 'ricetta ricette',
    padding: 'facile',
  },
  subjectLinks: 'di del',
  callouts: 'nota',
};

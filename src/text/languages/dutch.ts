import type { Language } from './language.ts';
import type { Prose } from './prose.ts';

export const dutch: Language = {
  code: 'nl',
  words: {
    link: 'de het een en of van met voor',
    amount: 'gram liter el tl eetlepel theelepel snufje teentje',
  },
  numbers: `een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien zeventien
    achttien negentien twintig`,
  tens: 'dertig veertig vijftig zestig zeventig tachtig negentig honderd',
  irregularPlurals: 'eieren ei',
  anyTopic: 'beste',
  page: {
    next: /volgende(?: pagina)?/,
    loadMore: /meer (?:laden|tonen)|(?:toon|laad) meer/,
    pageParameter: /pagina/,
    asideHeading: /gerelateerde?/,
    commentsHeading: /reacties?/,
    thingsHeading: /ingredi[eë]nt(?:en)?/,
    stepsHeading: /bereiding\S*/,
    listTitle: /beste/,
    beforeCount: /top/,
    afterCount: /beste|grootste/,
    article: /de/,
    pluralEnding: /en|s/,
    notCounted: /uur|dagen|weken|maand|jaar/,
    rankLabel: /nr\.?|nummer|stap/,
    place: /plaats/,
    ordinalEnding: /e/,
    rankColumn: /positie/,
  },
};

export const dutchProse: Prose = {
  commonWords: 'de van het een en in is dat op te voor met zijn je niet aan er ook uit naar beste',
  telltale: /ijk|ij$/,
  notStopWords: 'wezen',
  titleWords: {
    ranking: 'beste',
    kind: 'recept',
  },
};

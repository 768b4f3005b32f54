import type { Language } from './language.ts';

export const polish: Language = {
  code: 'pl',
  numbers: `jeden/jedna/jedno dwa/dwie trzy cztery pięć sześć siedem osiem dziewięć dziesięć jedenaście dwanaście
    trzynaście czternaście piętnaście szesnaście siedemnaście osiemnaście dziewiętnaście dwadzieścia`,
  tens: 'trzydzieści czterdzieści pięćdziesiąt sześćdziesiąt siedemdziesiąt osiemdziesiąt dziewięćdziesiąt sto',
  page: {
    next: /następna(?: strona)?|dalej/,
    loadMore: /(?:pokaż|załaduj) więcej/,
    thingsHeading: /składniki/,
    beforeCount: /top/,
    pluralEnding: /ów/,
    afterCount: /najlepsz(?:ych|e)/,
    rankLabel: /krok/,
    place: /miejsce/,
  },
};

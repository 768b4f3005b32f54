import type { Language } from './language.ts';

export const french: Language = {
  code: 'fr',
  words: {
    link: 'le la les un une et ou de du des au aux en pour avec',
    amount: 'gramme litre tasse cuillere soupe cafe cs cc pincee gousse sachet gros grosse petit petite',
    quarter: 'nord sud',
  },
  numbers: `un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dix-sept
    dix-huit dix-neuf vingt`,
  tens: 'trente quarante cinquante soixante soixante-dix quatre-vingts quatre-vingt-dix cent',
  compounds: {
    changing: 'jus huile vinaigre sirop concentre coulis',
    pairs: 'pomme terre',
    closers: 'ou pour',
  },
  anyTopic: 'meilleurs meilleures liste',
  columnNames: 'nom titre auteur annee prix quantite pays ville',
  page: {
    next: /(?:page )?suivante?/,
    loadMore: /(?:voir|afficher|charger) plus(?: de \p{L}+)?/u,
    asideHeading: /aussi|sommaire/,
    commentsHeading: /commentaires?/,
    thingsHeading: /ingrédients?/,
    stepsHeading: /préparation/,
    advert: /publicité/,
    menuEntry: /accueil/,
    listTitle: /meilleure?s|liste/,
    beforeCount: /top/,
    afterCount: /meilleure?s|pires|plus/,
    article: /les/,
    pluralEnding: /s|ux/,
    notCounted: /heure|jour|semaine|mois|ans/,
    rankLabel: /num[eé]ro|[eé]tape/,
    place: /place/,
    ordinalEnding: /er|re|ère|ème|e/,
    rankColumn: /rang/,
  },
};

import type { Language } from './language.ts';

export const german: Language = {
  code: 'de',
  words: {
    link: 'der die das den dem ein eine und oder von mit fur im zum zur',
    amount: 'gramm liter tasse el tl essloffel teeloffel prise bund packchen pck dose stuck becher zehe kleine',
    quarter: 'nord sud',
    aside: 'ag gmbh frisch',
  },
  numbers: `ein/eine/eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn
    sechzehn siebzehn achtzehn neunzehn zwanzig`,
  tens: 'dreißig vierzig fünfzig sechzig siebzig achtzig neunzig hundert',
  irregularPlurals: 'eier ei',
  anyTopic: 'liste beste besten',
  columnNames: 'platz titel jahr datum preis menge stadt',
  page: {
    next: /weiter|nächste(?: seite)?/,
    loadMore: /(?:mehr|weitere)(?: \p{L}+)? (?:laden|anzeigen)/u,
    pageParameter: /seite/,
    framingHeading: /fazit|einleitung/,
    asideHeading: /ähnliche|auch|inhalt/,
    commentsHeading: /kommentare?/,
    questionsHeading: /fragen/,
    thingsHeading: /zutaten/,
    stepsHeading: /zubereitung|anleitung/,
    advert: /anzeige|werbung/,
    menuEntry: /startseite|kontakt/,
    results: /ergebnisse|produkt\S*/,
    listTitle: /besten?|liste/,
    afterCount: /besten?|größten/,
    article: /die/,
    notCounted: /stunde|tage|woche|monat|jahr/,
    rankLabel: /nr\.?|nummer|platz|schritt/,
    place: /platz/,
    rankColumn: /nr\.?|rang|platz/,
  },
};

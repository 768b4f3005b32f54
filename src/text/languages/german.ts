import type { Language } from './language.ts';
import type { Prose } from './prose.ts';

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
    beforeCount: /top|besten/,
    afterCount: /besten?|größten/,
    article: /die/,
    pluralEnding: /en/,
    notCounted: /stunde|tage|woche|monat|jahr/,
    rankLabel: /nr\.?|nummer|platz|schritt/,
    place: /platz/,
    rankColumn: /nr\.?|rang|platz/,
  },
};

export const germanProse: Prose = {
  commonWords: 'der die und in den von zu das mit sich des auf für ist im dem nicht ein eine besten',
  telltale: /[äöüß]/,
  notStopWords: `allgemeinen beispiel bekannt dasein ehrlich ei ende ernst gott jahr jahre jahren kurz lang leicht
    mann mensch menschen mittel morgen offen ordnung recht rechte rechten rechter rechtes richtig sache satt schlecht
    schluss startseite suche tag tage tagen teil tritt uhr weg zeit`,
  everyday: `allgemeinen beispiel bekannt dasein ehrlich ende ernst jahr jahre jahren kurz lang leicht mittel morgen
    offen ordnung richtig sache satt schlecht schluss suche tag tage tagen teil tritt uhr weg`,
  capitalisesNouns: true,
  hidesPlurals: true,
  titleWords: {
    ranking: 'beste besten bestenliste rangliste liste',
    kind: 'rezept rezepte anleitung vergleich',
    padding: 'einfach einfacher einfache lesen',
    measure: 'essloffel teeloffel gramm minuten',
    vague: 'zeit zeiten stunden jahr jahre jahren jahres tage tagen',
    furniture: 'startseite kommentar kommentare teilen kategorien werbung anzeige',
  },
  callouts: 'hinweis achtung',
  abbreviations: 'nr z.b bzw',
};

import { deu, eng, fra, ita, jpn, kor, nld, porBr, rus, spa, tha, zho } from 'stopword';
import { wordSet } from './word-set.ts';

// The package's lists for these languages are short, and leave many function words to pass for keywords.
const MORE_ENGLISH = `able above according accordingly across actually afterwards again against allow allows almost alone
  along already although always among amongst anybody anyhow anyone anything anyway anywhere apart appear appropriate
  around aside ask asking associated available away became become becomes becoming behind believe below beside besides
  best better beyond brief cannot cause causes certain certainly clearly comes concerning consequently consider
  considering contain containing contains corresponding currently definitely described despite different does
  doing done down during eight either else elsewhere enough entirely especially etc even ever every everybody everyone
  everything everywhere exactly example except far few fifth first five followed following follows former formerly four
  further furthermore gets getting given gives goes going gone gotten happens hardly having hence hers herself
  hopefully however immediate indeed indicate indicated indicates inner instead its itself just keep keeps kept know
  known knows last lately later latter least less let likely little look looking looks mainly may maybe mean meanwhile
  merely moreover mostly myself name namely near nearly necessary need needs neither nevertheless new next nine nobody
  no non none nor normally not nothing nowhere obviously off often okay old once one ones onto others otherwise ought
  ours ourselves outside overall own particular particularly per perhaps placed please plus possible presumably probably
  provides quite rather really regarding regardless relatively respectively right saw say saying says second see seeing
  seem seemed seeming seems seen self sent serious seven several shall she six so somebody somehow someone something
  sometimes somewhat somewhere soon sorry specified sure taken tell tends thank thanks theirs themselves thereby
  therefore think third though three throughout thus together took toward towards tried tries truly try trying twice
  two unfortunately unless unlikely until upon use used useful uses using usually various versus via want wants
  welcome went whatever when whenever whereas whereby wherein wherever whether whoever whole whom whose why will willing
  wish within without wonder yes yet yours yourself yourselves zero`;
const MORE_SPANISH = `ahora algo algún alguna algunas algunos allí ambos ante antes aquel aquella aquellos aquí así aún
  aunque bajo bien cada casi cómo cuál cuales cualquier cuándo cuánto debe deben demás dentro desde después dice dijo
  dónde dos ellas ellos entonces entre era eran eres esa esas esos esta está estaba estamos están estar estas este esto
  estos estoy fue fueron gran haber había hace hacen hacer hacia han has hay hecho hemos hoy incluso les luego mediante
  menos mientras mis misma mismo mismos mucha muchas mucho muchos nada nadie ningún ninguna nosotros nuestra nuestras
  nuestro nuestros nunca otra otras otros pocos podemos poder podría pueda puede pueden puedes pues quién quienes sea
  sean según ser será sería sido siempre siendo sino solo sólo somos son soy tal tampoco tan tanto tener tengo tenía
  tiene tienen tienes toda todas todavía todo todos tras través tres tus unas unos usted ustedes vamos van varias
  varios veces vez`;
const MORE_FRENCH = `afin ainsi alors après assez aucun aucune aujourd'hui auquel aussi autant autre autres avant beaucoup
  bien car ceci cela celle celles celui cependant certain certaines certains cet cette ceux chacun chaque chez comme
  comment contre déjà depuis dès deux doit doivent donc dont elles encore enfin ensuite entre environ fait faites faut
  fois font ici ils jamais jusqu laquelle lequel les lesquels leurs lors lorsque mêmes moins non parce parfois parmi
  pendant peu peut peuvent plus plusieurs plutôt pourquoi pouvez pouvoir près puis puisque quand quel quelle quelles
  quelque quelques quels quoi rien sans selon seulement sinon sous souvent surtout tant tel telle tels toujours tous
  tout toute toutes très trois trop vers voici voilà`;

const LISTS: Readonly<Record<string, readonly string[]>> = {
  en: [...eng, MORE_ENGLISH],
  pt: porBr,
  es: [...spa, MORE_SPANISH],
  fr: [...fra, MORE_FRENCH],
  de: deu,
  it: ita,
  nl: nld,
  ru: rus,
  zh: [
    ...zho,
    '一个 一些 一种 我们 你们 他们 这个 这些 那个 可以 没有 因为 所以 但是 如果 以及 或者 然后 什么 就是 不是',
  ],
  ja: jpn,
  ko: kor,
  th: tha,
};

const sets = new Map<string, ReadonlySet<string>>();

/** In lower case, with accents. Empty for a language that has no list here. */
export function stopWords(language: string): ReadonlySet<string> {
  const known = sets.get(language);
  if (known) return known;
  const set = Object.hasOwn(LISTS, language) ? wordSet(...(LISTS[language] ?? [])) : new Set<string>();
  sets.set(language, set);
  return set;
}

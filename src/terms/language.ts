import { wordSet } from './word-set.ts';

const SAMPLE_LENGTH = 5000;
// Japanese mixes kana with Han characters, so it is tried before Chinese and needs less.
const SCRIPTS: [language: string, letters: RegExp, share: number][] = [
  ['ja', /[\p{sc=Hiragana}\p{sc=Katakana}]/gu, 0.05],
  ['zh', /\p{sc=Han}/gu, 0.15],
  ['ko', /\p{sc=Hangul}/gu, 0.2],
  ['th', /\p{sc=Thai}/gu, 0.3],
  ['ru', /\p{sc=Cyrillic}/gu, 0.4],
];
const SHARING_A_SCRIPT: Readonly<Record<string, ReadonlySet<string>>> = {
  zh: wordSet('ja'),
  ru: wordSet('uk be bg sr mk kk ky mn tg'),
};

// The commonest words, and the spellings that give a language away in a title too short to have them.
const SIGNS: [language: string, words: ReadonlySet<string>, spelling: RegExp][] = [
  ['en', wordSet('the of and to in is that for with you it are this on as be by from or at a best all your'), /ght|wh/],
  ['pt', wordSet('de a o que e do da em um para com uma os no se na por mais as dos das ao é melhores'), /[ãõ]|ê$/],
  ['es', wordSet('de la que el en y a los del se las por un para con no una su al es lo más mejores'), /ñ|ión$/],
  [
    'fr',
    wordSet('de la le et les des en un du une que est pour qui dans à au sur pas avec meilleurs'),
    /[èùœî]|eaux?$/,
  ],
  ['de', wordSet('der die und in den von zu das mit sich des auf für ist im dem nicht ein eine besten'), /[äöüß]/],
  ['it', wordSet('di e il la che in a per un è del non con le si una della dei gli da più migliori'), /zion[ei]$|ò$/],
  ['nl', wordSet('de van het een en in is dat op te voor met zijn je niet aan er ook uit naar beste'), /ijk|ij$/],
];
// Pages often declare the language of their template, so a hint gives way, but only to clear evidence.
const VOTES_OF_HINT = 3;
// Running text is about a third commonest words; far fewer are loans and titles in a language that we do not know.
const LEAST_SHARE_AGAINST_HINT = 0.12;

/** "pt" for "pt-BR"; undefined for anything that is not a language tag. */
export function baseLanguage(tag: string | undefined): string | undefined {
  return /^\s*([a-z]{2,3})(?:[-_]|\s*$)/i.exec(tag ?? '')?.[1]?.toLowerCase();
}

function languageOfScript(sample: string): string | undefined {
  const count = (letters: RegExp): number => sample.match(letters)?.length ?? 0;
  const all = count(/\p{L}/gu);
  return SCRIPTS.find(([, letters, share]) => count(letters) > share * all)?.[0];
}

/** A two- or three-letter code. `hint` is the language that the text declares. With no evidence, English. */
export function detectLanguage(text: string, hint?: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH).toLowerCase();
  const declared = baseLanguage(hint);
  const ofScript = languageOfScript(sample);
  if (ofScript) return declared && SHARING_A_SCRIPT[ofScript]?.has(declared) ? declared : ofScript;

  const words = sample.match(/\p{L}+/gu) ?? [];
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  let best = { language: 'en', votes: 0, found: 0 };
  for (const [language, common, spelling] of SIGNS) {
    const signs = [...counts].filter(([word]) => common.has(word) || spelling.test(word));
    // Repeats count for less, so that a column of "IL" does not make a table Italian.
    const votes = signs.reduce(
      (sum, [, count]) => sum + 1 + Math.log(count),
      language === declared ? VOTES_OF_HINT : 0,
    );
    if (votes > best.votes) best = { language, votes, found: signs.reduce((sum, [, count]) => sum + count, 0) };
  }
  const isClear = best.votes > 2 * VOTES_OF_HINT && best.found >= LEAST_SHARE_AGAINST_HINT * words.length;
  return declared && !isClear ? declared : best.language;
}

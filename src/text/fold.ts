import { pairsOfAll } from './languages/index.ts';

const NOT_ASCII = /[^ -~]/;
// Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. Other scripts' marks are letters.
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u05bf-\u05c7]|[\u064b-\u065f]|\u0640/g;
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
  ة: 'ه',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
};
const SPECIAL_LETTERS = /[ßæœøłđðþıςةىیک]/g;
const HIRAGANA = /[ぁ-ゖ]/g;
const HIRAGANA_TO_KATAKANA = 0x60;
// Arabic, Persian, Devanagari, Bengali and Thai digits: each run starts at a multiple of 16, or 6 past one.
const NATIVE_DIGITS = /[٠-٩۰-۹०-९০-৯๐-๙]/g;

function westernDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return String((code % 16) - (code >= 0x900 && code < 0xa00 ? 6 : 0));
}

/** Lower case, without accents or width and ligature variants. For comparing only: never store it. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(SPECIAL_LETTERS, (letter: string) => PLAIN_LETTERS[letter] ?? letter)
    .replace(HIRAGANA, (kana: string) => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA))
    .replace(NATIVE_DIGITS, westernDigit);
}

// The first that fits applies. Lists rarely say their language, so each rule must be harmless in the others.
const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/(..)ies$/, '$1i'],
  [/(..[^t])oes$|(.)aes$/, '$1$2ao'],
  [/(..[ae])is$/, '$1l'],
  [/(ea|oa|al|el|ol)ves$/, '$1f'],
  [/(..[^s])s$/, '$1'],
  [/(eau|ou)x$/, '$1'],
];

const CYRILLIC = /^[а-я]/;
const CYRILLIC_ENDING = /(?<=...)(?:ов|[аеиоыяь])$/;

// Read on first use, or `fold` would bring every language's words into the content script.
let irregulars: Map<string, string> | undefined;

/** What a folded word shares with its plural. Endings that this misses are left to `spellingLikeness`. */
export function stem(word: string): string {
  if (word.length < 4) return word;
  irregulars ??= new Map(pairsOfAll(({ irregularPlurals }) => irregularPlurals));
  const irregular = irregulars.get(word);
  if (irregular) return irregular;
  if (CYRILLIC.test(word)) return word.replace(CYRILLIC_ENDING, '');
  const rule = /[sx]$/.test(word) ? PLURALS.find(([ending]) => ending.test(word)) : undefined;
  const singular = rule ? word.replace(rule[0], rule[1]) : word;
  if (singular.length < 5) return singular;
  // "tomatoes" and "cookies" do not say whether their e belongs to the singular, so it goes from both.
  if (singular.endsWith('e')) return singular.slice(0, -1);
  return singular.endsWith('y') ? `${singular.slice(0, -1)}i` : singular;
}

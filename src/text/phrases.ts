import { wordsOfAll } from './languages/index.ts';
import { readWord, type Word } from './word.ts';

export interface Token {
  word: Word;
  /** Written against the token before it, as each part of "WH-1000XM5" is. */
  joined: boolean;
  /** Followed by a full stop, as an abbreviation is. */
  dotted: boolean;
  /** A number marked as a measure by a currency or per cent sign, or by an ordinal's ending. */
  sign: 'measure' | 'ordinal' | undefined;
  /** Its place in the text. */
  start: number;
  end: number;
}

/** A run of words between punctuation. */
export interface Phrase {
  /** What sets it off from the phrase before. */
  opener: 'start' | 'colon' | 'comma' | 'bracket' | 'break';
  tokens: Token[];
}

// Thai, Lao, Myanmar, Khmer, kana, Han and Hangul. Korean has spaces, but joins particles to its words.
const UNSPACED =
  '\\u0e01-\\u0e3a\\u0e40-\\u0e4e\\u0e80-\\u0eff\\u1000-\\u103f\\u1780-\\u17d3々ぁ-ゟァ-ヺー\\u3400-\\u9fff가-힣ｦ-ﾟ';
// Longer runs are not words, and comparing their spellings would be slow.
const MAX_LETTERS = 64;
const NOT_LATIN = /[^\t\n -¨«-´¶-ɏ\u2010-\u2027€™]/;

/** Matches a run without spaces, a number with its ordinal ending, a word, or the plus of "S24+". */
function tokenPattern(letter: string, digit: string): RegExp {
  const forms = [
    `([${UNSPACED}]+)`,
    `(${digit}+(?:[.,/:]\\d+)*|[¼-¾⅐-⅞²³])([ºª°]|(?:st|nd|rd|th)\\b)?`,
    `(?:[A-Z]\\.){2,}(?:[A-Z]\\b)?|q\\.b\\b|(?:${letter}|(?<=\\w)['’](?=\\w)){1,${MAX_LETTERS}}(?:\\+\\+|#(?!\\d))?`,
    '(?<=\\w)(\\+)(?!\\w)',
  ];
  return new RegExp(forms.join('|'), 'gu');
}

const LATIN_TOKEN = tokenPattern('[A-Za-zÀ-ÖØ-öø-ɏ\\u00ad]', '\\d');
let anyToken: RegExp | undefined;

/** Unicode's classes take milliseconds to compile, which a popup on a page in Latin letters is spared. */
function patternFor(text: string): RegExp {
  if (!NOT_LATIN.test(text)) return LATIN_TOKEN;
  anyToken ??= tokenPattern(`(?![${UNSPACED}ºª])[\\p{L}\\p{M}\\p{Nl}\\u00ad]`, '\\p{Nd}');
  return anyToken;
}

const UNSPACED_TO_TASTE = wordsOfAll(({ unspaced }) => unspaced?.toTaste);
const UNSPACED_AMOUNTS = new Set([...wordsOfAll(({ unspaced }) => unspaced?.amounts), ...UNSPACED_TO_TASTE]);
const UNSPACED_PLACE_KINDS = wordsOfAll(({ unspaced }) => unspaced?.placeKinds).join('');
// A name is over well before this, and text beyond it would only slow a comparison down.
const MAX_TOKENS = 120;

function openerOf(gap: string, before: Token | undefined): Phrase['opener'] | undefined {
  if (gap === '' || gap === '-') return undefined;
  if (gap === ', ') return 'comma';
  if (/[([（【]/.test(gap)) return 'bracket';
  if (/[:：]/.test(gap)) return 'colon';
  if (/[)\]）】;|•·—\n\t。；《》「」『』“”]|\s[-–/]|[-–]\s/.test(gap)) return 'break';
  if (/[,，、،]/.test(gap)) return 'comma';
  // A full stop after a short word is more often an abbreviation's.
  return /[.!?]\s/.test(gap) && (before?.word.text.length ?? 0) > 5 ? 'break' : undefined;
}

function gramsOf(run: string): Word[] {
  if (UNSPACED_AMOUNTS.has(run)) return [{ ...readWord(run, 'gram'), class: 'amount' }];
  const text = run.slice(0, MAX_TOKENS).normalize('NFKC');
  if (text.length > 2 && UNSPACED_TO_TASTE.includes(text.slice(-2)))
    return [...gramsOf(text.slice(0, -2)), ...gramsOf(text.slice(-2))];
  return Array.from({ length: Math.max(1, text.length - 1) }, (_, at) => {
    const gram = readWord(text.slice(at, at + 2), 'gram');
    const isPlaceKind = at > 0 && at === text.length - 2 && UNSPACED_PLACE_KINDS.includes(text.slice(-1));
    return isPlaceKind ? { ...gram, class: 'aside' } : gram;
  });
}

function wordsOf({ 0: written, 1: unspaced, 2: digits, 4: plus }: RegExpExecArray): Word[] {
  if (unspaced) return gramsOf(unspaced);
  return [digits ? readWord(digits, 'digits') : readWord(plus ? 'plus' : written, 'letters')];
}

function signOf(match: RegExpExecArray, gap: string, next: string): Token['sign'] {
  if (match[3]) return 'ordinal';
  return /[$€£¥₹₽]/.test(gap) || /^ ?[%€₽]|^["”″']/.test(next) ? 'measure' : undefined;
}

/** Splits a text into phrases of words. Scripts without spaces give overlapping pairs of characters. */
export function readPhrases(text: string): Phrase[] {
  const phrases: Phrase[] = [];
  let phrase: Phrase | undefined;
  let end = 0;
  let count = 0;
  const pattern = patternFor(text);
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match && count < MAX_TOKENS; match = pattern.exec(text)) {
    const gap = text.slice(end, match.index);
    end = pattern.lastIndex;
    const opener = !phrase ? 'start' : gap === ' ' ? undefined : openerOf(gap, phrase.tokens.at(-1));
    if (opener || !phrase) {
      phrase = { opener: opener ?? 'start', tokens: [] };
      phrases.push(phrase);
    }
    const joined = !opener && (gap === '' || gap === '-' || gap === '/' || gap === '‑');
    const sign = match[2] === undefined ? undefined : signOf(match, gap, text.slice(end, end + 2));
    const words = wordsOf(match);
    for (let at = 0; at < words.length; at++, count++) {
      phrase.tokens.push({ word: words[at] as Word, joined, dotted: text[end] === '.', sign, start: match.index, end });
    }
  }
  return phrases;
}

export function tokensOf(phrases: readonly Phrase[]): Token[] {
  if (phrases.length === 1 && phrases[0]) return phrases[0].tokens;
  const tokens: Token[] = [];
  for (const phrase of phrases) for (const token of phrase.tokens) tokens.push(token);
  return tokens;
}

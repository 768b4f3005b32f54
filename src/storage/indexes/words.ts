const SPACELESS = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;
const RUN = new RegExp(`((?:(?=${LETTER})[${SPACELESS}])+)|(?:(?![${SPACELESS}])${LETTER})+`, 'gu');

// Accents of Latin, Greek and Cyrillic, and the optional vowel points of Hebrew and Arabic.
const ACCENT = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u065f]/g;
// Letters that Unicode does not take apart, though people type them without the stroke.
const PLAIN: Record<string, string> = { ß: 'ss', ł: 'l', ø: 'o', đ: 'd', ı: 'i', æ: 'ae', œ: 'oe', ς: 'σ' };
const UNPLAIN = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');

// Nobody types more of one word to find a list.
const LONGEST_WORD = 24;

function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  const bare = text.normalize('NFKD').toLowerCase().replace(ACCENT, '').normalize('NFC');
  return bare.replace(UNPLAIN, (letter: string) => PLAIN[letter] ?? letter);
}

/**
 * The words by which text is found, without case or accents. In a script without spaces each character starts a word
 * of two, so that any stretch of it can be searched for.
 */
export function searchWords(text: string): string[] {
  const words: string[] = [];
  for (const [run, spaceless] of fold(text).matchAll(RUN)) {
    if (!spaceless) words.push(run.slice(0, LONGEST_WORD).toWellFormed());
    else [...run].forEach((character, at, all) => void words.push(character + (all[at + 1] ?? '')));
  }
  return words;
}

/** Whether each of the query's words starts some word of the text. */
export function holdsWords(text: string, queryWords: readonly string[]): boolean {
  const words = searchWords(text);
  return queryWords.every((wanted) => words.some((word) => word.startsWith(wanted)));
}

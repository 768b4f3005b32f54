import { fold, stem } from './fold.ts';
import { hashText } from './hash.ts';
import { classOf, numeralValue, type WordClass } from './vocabulary.ts';

export interface Word {
  /** Folded. */
  text: string;
  /** Equal for a word and its plural, and for a number however it is grouped. */
  id: number;
  /** Hashes of its first and last three letters. */
  start: number;
  end: number;
  /** `gram` is one or two characters of a script without spaces. */
  kind: 'letters' | 'digits' | 'gram';
  /** `none` in scripts without capitals. */
  casing: 'lower' | 'capital' | 'upper' | 'none';
  class: WordClass | undefined;
  /** The number that this word may stand for, as IV and four do. */
  numeral: Word | undefined;
}

// Lists repeat their words, and the cap keeps a long-lived page from collecting them for ever.
const MAX_CACHED_WORDS = 100_000;
const cache = new Map<string, Word>();

const MARKS = /['’.\u00ad]/;

function casingOf(written: string): Word['casing'] {
  const isLower = written === written.toLowerCase();
  const isUpper = written === written.toUpperCase();
  if (isLower) return isUpper ? 'none' : 'lower';
  return isUpper ? 'upper' : 'capital';
}

function analyse(written: string, kind: Word['kind']): Word {
  if (kind !== 'letters') {
    const text = fold(written);
    const id = hashText(text.replace(/[.,](?=\d{3}(?!\d))|^0(?=\d$)/g, '').replace(',', '.'));
    return { text, id, start: id, end: id, kind, casing: 'none', class: undefined, numeral: undefined };
  }
  const bare = MARKS.test(written)
    ? written.replace(/^[dl]['’](?=...)|['’]s$/gi, '').replace(/['’.\u00ad]/g, '')
    : written;
  // The one acronym that is everywhere longer than the name as people write it.
  const text = bare === 'USA' ? 'us' : fold(bare);
  const value = numeralValue(text);
  const numeral = value === undefined ? undefined : readWord(String(value), 'digits');
  // "Koeln" starts as "Köln" does.
  const start = hashText(
    (text[2] === 'e' && 'aou'.includes(text[1] ?? '') ? text.replace(/(..)e/, '$1') : text).slice(0, 3),
  );
  const end = hashText(`-${text.slice(-3)}`);
  return { text, id: hashText(stem(text)), start, end, kind, casing: casingOf(bare), class: classOf(text), numeral };
}

export function readWord(written: string, kind: Word['kind']): Word {
  let word = cache.get(written);
  if (!word) {
    if (cache.size >= MAX_CACHED_WORDS) cache.clear();
    word = analyse(written, kind);
    cache.set(written, word);
  }
  return word;
}

export function isCapitalised({ casing }: Word): boolean {
  return casing === 'capital' || casing === 'upper';
}

// How every stored index writes its terms and the slots of the lists that hold them.

// A store holds JSON, so numbers are written as text: five bits a character, and a sixth to say that more follow.
const FIRST_CHARACTER = 0x3d;
const MORE = 32;

export function writeNumbers(numbers: Iterable<number>): string {
  let text = '';
  for (let rest of numbers) {
    for (; rest >= MORE; rest >>>= 5) text += String.fromCharCode(FIRST_CHARACTER + MORE + (rest % MORE));
    text += String.fromCharCode(FIRST_CHARACTER + rest);
  }
  return text;
}

/** Every number in the text. */
export function readNumbers(text: string): number[] {
  const numbers: number[] = [];
  let value = 0;
  let shift = 0;
  for (let at = 0, length = text.length; at < length; at++) {
    const digit = text.charCodeAt(at) - FIRST_CHARACTER;
    if (digit < MORE) {
      numbers.push(value | (digit << shift));
      value = shift = 0;
    } else {
      value |= (digit - MORE) << shift;
      shift += 5;
    }
  }
  return numbers;
}

/**
 * A posting is `width` numbers, of which the first is a slot. Slots ascend, and are written as the gaps between them,
 * starting from `firstSlot`.
 */
export function writePostings(postings: readonly number[], firstSlot = 0, width = 1): string {
  return writeNumbers(postings.map((value, at) => (at % width ? value : value - (postings[at - width] ?? firstSlot))));
}

export function readPostings(text = '', firstSlot = 0, width = 1): number[] {
  const numbers = readNumbers(text);
  for (let at = 0, slot = firstSlot; at < numbers.length; at += width) {
    slot += numbers[at] ?? 0;
    numbers[at] = slot;
  }
  return numbers;
}

// Below the characters of numbers, so that a term's postings are found by a native search and the rest stay unread.
const TERM_START = ' ';
const POSTINGS_START = ':';

/** A bucket is its terms in order, each followed by its written postings. Terms hold no space or colon. */
export function writeBucket(terms: ReadonlyMap<string, string>): string {
  return [...terms]
    .filter(([, postings]) => postings !== '')
    .map(([term, postings]) => TERM_START + term + POSTINGS_START + postings)
    .sort()
    .join('');
}

export function readBucket(text: string): Map<string, string> {
  const entries = text.split(TERM_START).slice(1);
  return new Map(entries.map((entry) => entry.split(POSTINGS_START) as [string, string]));
}

/** One term's written postings, or ''. */
export function findInBucket(text: string, term: string): string {
  const start = text.indexOf(TERM_START + term + POSTINGS_START);
  if (start < 0) return '';
  const end = text.indexOf(TERM_START, start + 1);
  return text.slice(start + term.length + 2, end < 0 ? text.length : end);
}

import { hashText } from '../text/hash.ts';
import type { Postings } from './terms.ts';

// A store holds JSON, so numbers are written as text: five bits a character, and a sixth to say that more follow.
const FIRST_CHARACTER = 0x3d;
const MORE = 32;
export const CHECKSUM_LENGTH = 5;

export function writeNumbers(numbers: Iterable<number>): string {
  let text = '';
  for (let rest of numbers) {
    for (; rest >= MORE; rest >>>= 5) text += String.fromCharCode(FIRST_CHARACTER + MORE + (rest % MORE));
    text += String.fromCharCode(FIRST_CHARACTER + rest);
  }
  return text;
}

/** Reads up to `count` numbers from `start`, and says where they end. */
export function readNumbers(text: string, start = 0, count = text.length): { numbers: number[]; end: number } {
  const numbers: number[] = [];
  let end = start;
  for (let value = 0, shift = 0; end < text.length && numbers.length < count; end++) {
    const digit = text.charCodeAt(end) - FIRST_CHARACTER;
    value |= (digit % MORE) << shift;
    shift += 5;
    if (digit >= MORE) continue;
    numbers.push(value);
    value = shift = 0;
  }
  return { numbers, end };
}

export function checksum(text: string): string {
  return (hashText(text) % 36 ** CHECKSUM_LENGTH).toString(36).padStart(CHECKSUM_LENGTH, '0');
}

/** Slots are written as the gaps between them, starting from their partition's first. */
export function writePostings(postings: Postings, firstSlot: number): string {
  return writeNumbers(postings.map((value, at) => (at % 2 ? value : value - (postings[at - 2] ?? firstSlot))));
}

export function readPostings(text: string, firstSlot: number): number[] {
  const { numbers } = readNumbers(text);
  for (let at = 0, slot = firstSlot; at < numbers.length; at += 2) {
    slot += numbers[at] ?? 0;
    numbers[at] = slot;
  }
  return numbers;
}

/** A bucket is its terms in order, each with the length of its written postings and then those. */
export function writeBucket(terms: ReadonlyMap<number, string>): string {
  return [...terms]
    .filter(([, postings]) => postings !== '')
    .sort(([x], [y]) => x - y)
    .map(([term, postings]) => writeNumbers([term, postings.length]) + postings)
    .join('');
}

export function readBucket(text: string): Map<number, string> {
  const terms = new Map<number, string>();
  for (let at = 0; at < text.length; ) {
    const { numbers, end } = readNumbers(text, at, 2);
    at = end + (numbers[1] ?? 0);
    terms.set(numbers[0] ?? 0, text.slice(end, at));
  }
  return terms;
}

import { ROLES } from '../../items/word-roles.ts';
import type { LineProfile, Term } from './profile.ts';

/** Each trigram's hash and weight in one number, in order, with the length of the weights as a vector. */
export interface Trigrams {
  packed: Int32Array;
  length: number;
}

const WEIGHT_STEPS = 255;
const WEIGHT_BITS = 8;

/** Of the words run together, so that "DEH-P500" and "DEHP 500" agree. A trigram weighs as its last word's rarity. */
function trigramsOf(terms: readonly Term[]): Trigrams {
  const packed: number[] = [];
  let [first, second, squares] = [0, 0, 0];
  for (const { word, rarity, role } of terms) {
    if (role === ROLES.blurb) continue;
    const weight = Math.ceil(rarity * WEIGHT_STEPS);
    for (let at = 0; at < word.text.length; at++) {
      const third = word.text.charCodeAt(at);
      const hash = Math.imul(first * 1_048_573 + second * 1021 + third, 0x9e3779b1);
      packed.push(((hash >> WEIGHT_BITS) << WEIGHT_BITS) | weight);
      squares += weight * weight;
      first = second;
      second = third;
    }
  }
  return { packed: new Int32Array(packed).sort(), length: Math.sqrt(squares) };
}

/** From 0 to 1. A line's trigrams are made when first asked for, as most lines are never a candidate. */
export function trigramCosine(first: LineProfile, second: LineProfile): number {
  first.trigrams ??= trigramsOf(first.terms);
  second.trigrams ??= trigramsOf(second.terms);
  const [a, b] = [first.trigrams, second.trigrams];
  let product = 0;
  for (let i = 0, j = 0; i < a.packed.length && j < b.packed.length; ) {
    const x = a.packed[i] as number;
    const y = b.packed[j] as number;
    const order = (x >> WEIGHT_BITS) - (y >> WEIGHT_BITS);
    if (order === 0) product += (x & WEIGHT_STEPS) * (y & WEIGHT_STEPS);
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return product / (a.length * b.length || 1);
}

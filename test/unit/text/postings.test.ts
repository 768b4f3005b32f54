import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findInBucket, readBucket, readPostings, writeBucket, writePostings } from '../../../src/text/postings.ts';

const ascendingSlots = fc.uniqueArray(fc.nat(1_000_000)).map((slots) => slots.sort((a, b) => a - b));

test('postings come back as written, whether or not each slot has a value', () => {
  fc.assert(
    fc.property(ascendingSlots, fc.nat(5000), (slots, value) => {
      expect(readPostings(writePostings(slots))).toEqual(slots);
      const valued = slots.flatMap((slot) => [64 + slot, value]);
      expect(readPostings(writePostings(valued, 64, 2), 64, 2)).toEqual(valued);
    }),
  );
});

test('a bucket tells a term from those that hold it, and drops a term without postings', () => {
  const terms = Object.entries({ art: [1], arts: [2, 90], cart: [3], 红楼: [4], gone: [] });
  const bucket = writeBucket(new Map(terms.map(([term, slots]) => [term, writePostings(slots)])));
  expect(terms.map(([term]) => [term, readPostings(findInBucket(bucket, term))])).toEqual(terms);
  expect([...readBucket(bucket).keys()]).toEqual(['art', 'arts', 'cart', '红楼']);
});

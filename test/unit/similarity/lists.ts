import fc from 'fast-check';
import kinds from '../../fixtures/matching-kinds.json';

/** A list of these lines, each a text or an array of elements. */
export function listOf(rows, context = {}) {
  const lines = rows.map((row) => (row.elements ? row : { elements: [row].flat() }));
  return { link: '', pageTitle: '', paragraph: '', title: '', lines, ...context };
}

export const pairsOf = ({ pairs }) => pairs.map(({ a, b }) => [a, b]);

export const SEED = { seed: 2017, numRuns: 300 };

const words = fc.constantFrom(
  ...'Dune dune Dunes II 2 1984 of The red Red Rde WH-1000XM5 cup 3. , : 红楼梦 St. Saint'.split(' '),
);
const text = fc.oneof(
  { weight: 5, arbitrary: fc.array(words, { maxLength: 5 }).map((chosen) => chosen.join(' ')) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 12 }) },
);
const elements = fc.oneof(
  fc.array(text, { maxLength: 3 }),
  fc.constantFrom(...kinds.flatMap(({ a, b }) => [...a, ...b])),
);
const address = fc.constantFrom('', 'https://a.example/red/dune', 'https://a.example/saint', 'https://b.example/%');

/** Lists from so few words that their lines often tie, repeat and half match. */
export const anyList = fc.record({
  link: address,
  pageTitle: text,
  paragraph: text,
  title: text,
  lines: fc.array(fc.record({ elements, href: address }, { requiredKeys: ['elements'] }), { maxLength: 10 }),
});

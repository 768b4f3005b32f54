import { distance } from 'fastest-levenshtein';
import { tokenise } from '../items/expressions.ts';
import type { AlignedItem, ItemLine, LinePair } from './alignment.ts';

// A longer list would not be read.
const MOST_NEAR_MISSES = 30;
const LEAST_LIKENESS = 0.75;
// In each order of the names, an item is compared with this many that follow it, which keeps the work linear.
const WINDOW = 4;
const LONGEST_NAME = 120;

interface Named {
  lines: readonly ItemLine[];
  line: ItemLine;
  words: string[];
  text: string;
  numbers: string;
}

function named(lines: readonly ItemLine[], line: ItemLine): Named {
  const all = tokenise(line.name.slice(0, LONGEST_NAME)).map(({ word }, at) => (at > 0 && word.numeral) || word);
  const words = all.filter((word) => word.class !== 'link').map(({ text }) => text);
  const numbers = all.flatMap(({ kind, text }) => (kind === 'digits' ? text : [])).join(' ');
  return { lines, line, words, text: words.join(''), numbers };
}

/** From 0 to 1, by spelling or by one name holding the other. Names with other numbers are parts of a series. */
function likeness(x: Named, y: Named): number {
  if (x.numbers !== y.numbers) return 0;
  const [short, long] = x.text.length <= y.text.length ? [x, y] : [y, x];
  const share = short.text.length / long.text.length;
  const isHeld = long.words.length <= 2 * short.words.length && short.words.every((word) => long.words.includes(word));
  if (isHeld) return LEAST_LIKENESS + (1 - LEAST_LIKENESS) * share;
  return share >= LEAST_LIKENESS ? 1 - distance(x.text, y.text) / long.text.length : 0;
}

const ORDERS: readonly ((name: Named) => string)[] = [
  ({ words }) => words.join(' '),
  ({ words }) => words.toReversed().join(' '),
];

/**
 * Items of near-identical names, the likeliest first, each by a line that has its name. A list that has both says
 * that they are two, and so may the user.
 */
export function findNearMisses(
  items: readonly AlignedItem[],
  mayBeJoined: (a: ItemLine, b: ItemLine) => boolean,
): LinePair[] {
  const names = items
    .flatMap(({ name, allLines }) => {
      const line = allLines.find((each) => each.name === name);
      return line ? named(allLines, line) : [];
    })
    .filter(({ text }) => text !== '');
  const alike = ORDERS.flatMap((keyOf) => {
    const sorted = names
      .map((name) => ({ name, key: `${name.numbers}\t${keyOf(name)}` }))
      .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
    return sorted.flatMap(({ name: x }, at) =>
      sorted.slice(at + 1, at + 1 + WINDOW).flatMap(({ name: y }) => {
        const score = likeness(x, y);
        return score >= LEAST_LIKENESS ? { x, y, score, reach: x.lines.length + y.lines.length } : [];
      }),
    );
  });
  const found: LinePair[] = [];
  for (const { x, y, score } of alike.sort((p, q) => q.score - p.score || q.reach - p.reach)) {
    const [a, b] = x.line.list < y.line.list ? [x.line, y.line] : [y.line, x.line];
    if (found.some((pair) => pair.a === a && pair.b === b) || !mayBeJoined(a, b)) continue;
    if (found.push({ a, b, score }) === MOST_NEAR_MISSES) break;
  }
  return found;
}

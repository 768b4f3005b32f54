import { nameKeyOf } from '../list/corrections.ts';
import { type DetailedList, lineText } from '../list/model.ts';
import type { PairOptions } from '../similarity/options.ts';
import { pairLines } from '../similarity/pair-lines.ts';
import { prepareList } from '../similarity/prepare.ts';
import { groupBy } from '../text/tally.ts';

// Each round reads the list again. A name on more lines than this is a brand or a kind, not one item.
const MOST_ROUNDS = 3;

/**
 * From each later line about an item to its first, as when a recipe calls for butter twice. A name only raises the
 * question, since a film and its remake share one: the verdict is on the list with the first such line of each name,
 * against the list with the next.
 */
export function repeatedLines(list: DetailedList, names: readonly string[], options: PairOptions): Map<number, number> {
  const repeated = new Map<number, number>();
  const namesakes = [...groupBy(list.lines.keys(), (line) => nameKeyOf(names[line] ?? '')).values()];
  if (namesakes.length === list.lines.length) return repeated;
  const byText = groupBy(list.lines.keys(), (line) => lineText(list.lines[line] ?? { elements: [] }));
  const inRound = (round: number): ReturnType<typeof prepareList> => {
    const lines = namesakes.flatMap((places) => list.lines[places[round] ?? places[0] ?? 0] ?? []);
    return prepareList({ ...list, lines, corrections: [] }, { synonyms: options.synonyms });
  };
  const firsts = inRound(0);
  for (let round = 1; round <= MOST_ROUNDS && namesakes.some(({ length }) => length > round); round++) {
    for (const { a, b, doubtful } of pairLines(firsts, inRound(round), options.corrections)) {
      const line = namesakes[b]?.[round];
      if (a === b && !doubtful && line !== undefined) repeated.set(line, namesakes[b]?.[0] ?? line);
    }
  }
  for (const [first = 0, ...later] of byText.values()) {
    for (const line of later) repeated.set(line, repeated.get(first) ?? first);
  }
  return repeated;
}

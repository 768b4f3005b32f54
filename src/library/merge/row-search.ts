import type { AlignedItem } from '../../analysis/alignment.ts';
import { searchWords } from '../../storage/indexes/words.ts';
import { sum } from '../../text/tally.ts';
import { lineSearch } from '../list/search-lines.ts';

// Of the weight of a row's words. Less is shared by chance, as "the" and "of" are.
const LIKELY_SHARE = 0.25;

const namesOf = ({ name, allLines }: AlignedItem): string[] => [
  ...new Set([name, ...allLines.map((line) => line.name)]),
];

/**
 * For a query, the other rows that have it in any of their names; for none, those that share words with `row` and no
 * list. The ones that share its rarest words come first. This only orders a search, and joins nothing.
 */
export function rowSearch(rows: readonly AlignedItem[], row: AlignedItem): (query: string) => AlignedItem[] {
  const others = rows.filter(({ allLines }) => allLines !== row.allLines);
  const names = others.map(namesOf);
  const wanted = new Set(searchWords(namesOf(row).join(' ')));
  const words = names.map((each) => [...new Set(searchWords(each.join(' ')))]);
  const counts = new Map<string, number>();
  for (const word of words.flat()) if (wanted.has(word)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const weightOf = (word: string): number =>
    wanted.has(word) ? Math.log(1 + rows.length / (counts.get(word) ?? 1)) : 0;
  const ownWeight = sum([...wanted], weightOf);
  const lists = new Set(row.allLines.map(({ list }) => list));
  const ordered = others
    .map((other, at) => ({
      other,
      at,
      canJoin: !other.allLines.some(({ list }) => lists.has(list)),
      isLikely: sum(words[at] ?? [], weightOf) >= LIKELY_SHARE * ownWeight,
      likeness: sum(words[at] ?? [], weightOf) / Math.sqrt(words[at]?.length || 1),
    }))
    .sort((a, b) => Number(b.canJoin) - Number(a.canJoin) || b.likeness - a.likeness);
  const search = lineSearch(names.map((elements) => ({ elements })));
  return (query) => {
    const found = query.trim() ? search(query) : undefined;
    return ordered.flatMap(({ other, at, canJoin, isLikely }) =>
      (found ? found[at] : canJoin && isLikely) ? other : [],
    );
  };
}

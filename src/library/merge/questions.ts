import type { AlignedItem, Alignment, ItemLine, LinePair } from '../../analysis/alignment.ts';
import { groupBy } from '../../text/tally.ts';
import { byName, lineKey } from './source.ts';

/** Whether `a` and `b` are one item. Each stands for the lines on its side. */
export interface Question {
  key: string;
  /** `joined` lines are in one row, doubtfully; `apart` lines are in two rows of near-identical names. */
  kind: 'joined' | 'apart';
  a: ItemLine;
  b: ItemLine;
  linesA: ItemLine[];
  linesB: ItemLine[];
  /** For `joined`, the lines that stay in the row if those of `b` leave it. */
  staying: ItemLine[];
}

/** A line of a source that takes no part changes no result, so it is not worth a question. */
export function doubtsThatCount({ doubtfulJoins }: AlignedItem, takesPart: readonly boolean[]): LinePair[] {
  return doubtfulJoins.filter(({ a, b }) => takesPart[a.list] && takesPart[b.list]);
}

/** One question for each doubtful wording, however many lists it was doubtfully paired with. */
function doubtsAbout(allLines: ItemLine[], doubtfulJoins: LinePair[]): Question[] {
  if (doubtfulJoins.length === 0) return [];
  const wordings = byName(allLines);
  const wordingOf = new Map(wordings.flatMap((lines, at) => lines.map((line) => [lineKey(line), at])));
  const placeOf = (line: ItemLine): number => wordingOf.get(lineKey(line)) ?? 0;
  const doubts = groupBy(
    doubtfulJoins.flatMap(({ a, b }) => [a, b]),
    lineKey,
  );
  const doubtsOf = (line: ItemLine): number => doubts.get(lineKey(line))?.length ?? 0;
  // The odd one out has the rarer name or, of one name, the more doubts.
  const pairs = doubtfulJoins.map(({ a, b }) =>
    (placeOf(a) - placeOf(b) || doubtsOf(a) - doubtsOf(b)) > 0 ? { a: b, b: a } : { a, b },
  );
  const asked = groupBy(pairs, ({ a, b }) => (placeOf(a) === placeOf(b) ? lineKey(b) : placeOf(b)));
  return [...asked].flatMap(([odd, alike]): Question[] => {
    const [first] = alike.toSorted((x, y) => placeOf(x.a) - placeOf(y.a));
    if (!first) return [];
    const isWording = typeof odd === 'number';
    const linesB = isWording ? (wordings[odd] ?? []) : [first.b];
    const partners = alike.flatMap(({ a }) => (isWording ? (wordings[placeOf(a)] ?? []) : a));
    const staying = allLines.filter((line) => !linesB.some((each) => lineKey(each) === lineKey(line)));
    const key = `joined ${lineKey(first.a)} ${lineKey(first.b)}`;
    return [{ key, kind: 'joined', ...first, linesA: [...new Set(partners)], linesB, staying }];
  });
}

/** What the user should look at among the rows shown. A wrong join hides an item, so those come first. */
export function questionsOf(
  shown: readonly AlignedItem[],
  { items, nearMisses }: Alignment,
  takesPart: readonly boolean[],
): Question[] {
  const asked = new Set(nearMisses.flatMap(({ a, b }) => [lineKey(a), lineKey(b)]));
  const rowsByLine = (rows: readonly AlignedItem[]): Map<string, ItemLine[]> =>
    new Map(
      rows.flatMap(({ allLines }) =>
        allLines.map(lineKey).flatMap((key) => (asked.has(key) ? [[key, allLines] as const] : [])),
      ),
    );
  const [rowOf, shownRowOf] = [rowsByLine(items), rowsByLine(shown)];
  const apart = nearMisses.flatMap(({ a, b }): Question[] => {
    const [keyA, keyB] = [lineKey(a), lineKey(b)];
    const [linesA, linesB] = [rowOf.get(keyA), rowOf.get(keyB)];
    if (!linesA || !linesB || !(shownRowOf.has(keyA) || shownRowOf.has(keyB))) return [];
    if (![linesA, linesB].every((lines) => lines.some(({ list }) => takesPart[list]))) return [];
    return [{ key: `apart ${keyA} ${keyB}`, kind: 'apart', a, b, linesA, linesB, staying: [] }];
  });
  return [...shown.flatMap((row) => doubtsAbout(row.allLines, doubtsThatCount(row, takesPart))), ...apart];
}

import type { WebList } from '../list/model.ts';
import { commonest, NEARLY_ALL, share } from '../text/tally.ts';

// "Pros", "Cost / License", "Who it’s for:".
const LABEL_ALONE = /^(\p{L}[^\d:.!?]{1,24}):?$/u;
const LABEL_BEFORE = /^(\p{L}[^\d:|]{1,24}?)\s?(?::| \|) /u;
const FEWEST_REPEATS = 2;

function repeated(texts: readonly string[], pattern: RegExp): string | undefined {
  const labels = texts.filter(Boolean).map((text) => pattern.exec(text)?.[1]);
  const label = commonest(labels);
  return labels.length >= FEWEST_REPEATS && share(labels, (own) => own === label) >= NEARLY_ALL ? label : undefined;
}

/** For each column, the label that the lines repeat at its start or in the column before it. */
export function columnLabels(
  columns: readonly (readonly string[])[],
  { columns: headers }: WebList,
): (string | undefined)[] {
  // Under a header, a repeated word is a value.
  const alone = columns.map((texts, column) => (headers?.[column] ? undefined : repeated(texts, LABEL_ALONE)));
  return columns.map((texts, column) => {
    const before = columns[column - 1] ?? [];
    // A badge such as "Sale" comes and goes whether or not the next column is filled.
    const goesWithLabel = share([...texts.keys()], (at) => !texts[at] === !before[at]) >= NEARLY_ALL;
    return repeated(texts, LABEL_BEFORE) ?? (goesWithLabel && !alone[column] ? alone[column - 1] : undefined);
  });
}

import type { Snapshot } from '../list/model.ts';
import { widthOf } from '../list/trim.ts';

/** For each of the edited list's columns, the captured column that it came from: the next one with most of its cells. */
function sourceColumns(captured: Snapshot, edited: Snapshot): number[] {
  const [width, keptWidth] = [widthOf(captured.lines), widthOf(edited.lines)];
  const sources: number[] = [];
  for (let column = 0; column < keptWidth; column++) {
    const cells = new Set(edited.lines.map(({ elements }) => elements[column] || undefined));
    cells.delete(undefined);
    let best = { source: (sources.at(-1) ?? -1) + 1, shared: -1 };
    // Leaves a source for each column still to come.
    for (let { source } = best; source <= width - keptWidth + column; source++) {
      const shared = captured.lines.filter(({ elements }) => cells.has(elements[source])).length;
      if (shared > best.shared) best = { source, shared };
    }
    sources.push(best.source);
  }
  return sources;
}

/**
 * The user's choice of columns, and their names for them, applied to the page's list as it is now. `undefined` if
 * they made no such choice, or the page's columns are no longer the same.
 */
export function withKeptColumns(
  captured: Snapshot,
  edited: Snapshot,
  seen: Snapshot,
): Pick<Snapshot, 'lines' | 'columns'> | undefined {
  const shapeOf = ({ lines, columns }: Snapshot): string => JSON.stringify([widthOf(lines), columns]);
  if (shapeOf(edited) === shapeOf(captured) || shapeOf(seen) !== shapeOf(captured)) return undefined;
  if (widthOf(edited.lines) > widthOf(captured.lines)) return undefined;
  const sources = sourceColumns(captured, edited);
  const lines = seen.lines.map((line) => ({ ...line, elements: sources.map((source) => line.elements[source] ?? '') }));
  return { lines, columns: edited.columns };
}

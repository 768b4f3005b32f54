import { chosenRoles, hintsWithRoles } from '../list/hints.ts';
import { type Content, matchColumns } from '../list/line-up.ts';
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
 * The user's choice of columns, with their names and roles, applied to the page's list as it is now. `undefined` if
 * they made no such choice, or the page's columns are no longer the same.
 */
export function withKeptColumns(captured: Snapshot, edited: Snapshot, seen: Snapshot): Content | undefined {
  const shapeOf = ({ lines, columns }: Snapshot): string => JSON.stringify([widthOf(lines), columns]);
  if (shapeOf(edited) === shapeOf(captured) || shapeOf(seen) !== shapeOf(captured)) return undefined;
  if (widthOf(edited.lines) > widthOf(captured.lines)) return undefined;
  const sources = sourceColumns(captured, edited);
  const lines = seen.lines.map((line) => ({ ...line, elements: sources.map((source) => line.elements[source] ?? '') }));
  const cues = { hints: sources.map((source) => seen.hints?.[source] ?? {}) };
  return { lines, columns: edited.columns, hints: hintsWithRoles(cues, chosenRoles(edited)) };
}

/** `list` with the roles that the user chose in `earlier`, wherever those columns are now. Its own choices win. */
export function withKeptRoles<List extends Content>(earlier: Content, list: List): List {
  if (!chosenRoles(earlier).some(Boolean)) return list;
  const own = chosenRoles(list);
  const roles = [...own];
  // A name that the user typed for a column is not the page's header for it.
  const sharesHeaders = earlier.columns?.every((name) => !name || list.columns?.includes(name));
  const places = matchColumns(sharesHeaders ? earlier : { lines: earlier.lines }, list);
  for (const [column, role] of chosenRoles(earlier).entries()) {
    const place = places[column] ?? -1;
    if (role && place >= 0 && (role === 'other' || !own.includes(role))) roles[place] ??= role;
  }
  return { ...list, hints: hintsWithRoles(list, roles) };
}

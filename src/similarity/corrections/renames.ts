import { linesOf } from '../../list/corrections.ts';
import type { Correction } from '../../list/model.ts';
import type { NamedLines } from './named-lines.ts';

/** The corrections that give a name to each line's item, oldest first. */
export function renamesByLine(
  named: NamedLines,
  corrections = named.list.corrections ?? [],
): Map<number, Correction[]> {
  const byLine = new Map<number, Correction[]>();
  for (const correction of corrections.filter(({ rename }) => rename?.trim())) {
    for (const line of named.findOwn(linesOf(correction)[0]))
      byLine.set(line, [...(byLine.get(line) ?? []), correction]);
  }
  return byLine;
}

import type { Alignment, ItemLine } from '../../analysis/alignment.ts';
import type { SourceFigures } from '../../analysis/source-figures.ts';
import { nameKeyOf } from '../../list/corrections.ts';
import { groupBy } from '../../text/tally.ts';
import { namePartsOf, titleOf } from '../../ui/format.ts';
import { quotable } from '../../ui/plain-text.ts';
import { sourceLabels } from '../parts/source-labels.ts';
import type { Named } from '../parts/use-lists.ts';
import { fittingColumn } from './source-columns.ts';

/** One of the merged lists, with all that the view has read of it. */
export interface Source extends Named, SourceFigures {
  label: string;
  isRanked: boolean;
  isBinned: boolean;
}

export function sourcesOf(named: readonly Named[], read: readonly SourceFigures[], { ranked }: Alignment): Source[] {
  const labels = sourceLabels(named.map(({ list }) => list));
  const sources = named.map((each, at) => ({
    ...each,
    ...(read[at] ?? { columns: [], figures: [] }),
    label: labels[at] ?? '',
    isRanked: ranked[at] ?? false,
    isBinned: each.list.deletedAt !== undefined,
  }));
  // A ranking or a shop is known by its site, and a recipe by its dish.
  const titled = sources.map((source) => ({
    ...source,
    label: quotable(namePartsOf(source.list).subject || titleOf(source.list)),
  }));
  const areDishes =
    fittingColumn(sources) === 'amount' && new Set(titled.map(({ label }) => label)).size === titled.length;
  return areDishes ? titled : sources;
}

/** The line as its source has it. */
export function wordingOf(sources: readonly Source[], { list, line }: ItemLine): string {
  return sources[list]?.list.lines[line]?.elements.filter(Boolean).join(' · ') ?? '';
}

/** Names a line from one computing of the merge to the next. */
export const lineKey = ({ list, line }: ItemLine): string => `${list}.${line}`;

/** A row's lines by the name that they give its item, the commonest first. */
export function byName(lines: readonly ItemLine[]): ItemLine[][] {
  return [...groupBy(lines, ({ name }) => nameKeyOf(name)).values()].sort((a, b) => b.length - a.length);
}

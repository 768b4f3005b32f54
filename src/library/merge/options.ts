import { KEEPS, METHODS, type MergeOptions, UNRANKED } from '../../analysis/consensus.ts';
import type { MergeChoices } from '../../list/merge-choices.ts';
import type { PairOptions } from '../../similarity/options.ts';
import type { Source } from './source.ts';
import { fittingColumn, type SourceColumn, sourceColumns } from './source-columns.ts';

export type Layout = 'ranking' | 'shopping' | 'prices';

/** The user's choices with every gap filled, and without those that mean nothing in the layout. */
export interface ViewOptions extends Required<Omit<MergeOptions, keyof PairOptions>> {
  layout: Layout;
  column: SourceColumn;
  offered: SourceColumn[];
}

export function optionsOf(choices: MergeChoices, sources: readonly Source[]): ViewOptions {
  const offered = sourceColumns(sources);
  const withId = (id?: string): SourceColumn | undefined => offered.find((each) => each.id === id);
  const column = withId(choices.column) ?? withId(fittingColumn(sources)) ?? { kind: 'rank', id: 'rank' };
  const layout = column.kind === 'amount' ? 'shopping' : column.kind === 'price' ? 'prices' : 'ranking';
  const voting: Partial<MergeChoices> = layout === 'ranking' ? choices : { method: 'mentions' };
  const usualMethod = sources.some(({ isRanked }) => isRanked) ? 'borda' : 'mentions';
  return {
    layout,
    column,
    offered,
    method: METHODS.find((each) => each === voting.method) ?? usualMethod,
    keep: KEEPS.find((each) => layout !== 'shopping' && each === choices.keep) ?? KEEPS[0],
    unranked: UNRANKED.find((each) => each === voting.unranked) ?? UNRANKED[0],
    weights: sources.map((_, at) => voting.weights?.[at] ?? 1),
    multipliers: sources.map((_, at) => (layout === 'shopping' ? (choices.multipliers?.[at] ?? 1) : 1)),
  };
}

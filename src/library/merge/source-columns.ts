import { nameKeyOf } from '../../list/corrections.ts';
import { groupBy, MOST, share } from '../../text/tally.ts';
import { givenHeader } from '../../ui/column-headers.ts';
import type { Source } from './source.ts';

const FIGURES = ['amount', 'price', 'year', 'rating'] as const;
type Figure = (typeof FIGURES)[number];

/** What the sources' columns can show. `id` stands for it in the address. */
export type SourceColumn =
  | { kind: 'rank' | Figure; id: string }
  | { kind: 'header'; id: string; header: string /** By source, its column. */; places: Map<number, number> };

// Fewer lines than this give a figure by accident, as "300" and "1917" do among films.
const LEAST_SHARE = 0.2;

const shareGiving = ({ figures }: Source, figure: Figure): number =>
  share(figures, (each) => each[figure] !== undefined);

function sharedHeaders(sources: readonly Source[], fewest: number): SourceColumn[] {
  const headed = sources.flatMap(({ list, columns }, source) =>
    columns.flatMap(({ role, label }, place) => {
      const header = givenHeader(list, place) || label;
      return role === 'other' && header ? { header, source, place } : [];
    }),
  );
  return [...groupBy(headed, ({ header }) => nameKeyOf(header))].flatMap(([key, alike]) => {
    const places = new Map(alike.toReversed().map(({ source, place }) => [source, place]));
    return places.size >= fewest
      ? { kind: 'header', id: `header:${key}`, header: alike[0]?.header ?? key, places }
      : [];
  });
}

/** The rank, each figure that a source gives, and each header that two share. */
export function sourceColumns(sources: readonly Source[]): SourceColumn[] {
  const given = FIGURES.filter((figure) => sources.some((source) => shareGiving(source, figure) >= LEAST_SHARE));
  return [
    ...(['rank', ...given] as const).map((kind) => ({ kind, id: kind })),
    ...sharedHeaders(sources, Math.min(2, sources.length)),
  ];
}

/** Amounts for recipes and prices for shops. Rankings that mention prices are still rankings. */
export function fittingColumn(sources: readonly Source[]): 'rank' | 'amount' | 'price' {
  const mostGive = (figure: Figure, least: number): boolean =>
    share(sources, (source) => shareGiving(source, figure) >= least) > MOST;
  // A shop may hide most of its prices, while a recipe gives most of its amounts.
  if (mostGive('price', LEAST_SHARE)) return share(sources, ({ isRanked }) => isRanked) > MOST ? 'rank' : 'price';
  return mostGive('amount', MOST) ? 'amount' : 'rank';
}

import type { Correction, DetailedList } from './model.ts';

type Corrected = Pick<DetailedList, 'id' | 'corrections'>;

const keyOf = ({ line, other }: Correction): string => JSON.stringify([line, other]);
const turned = ({ line, other, same }: Correction): Correction => ({ line: other, other: line, same });

function aboutList({ corrections = [] }: Corrected, id: string | undefined): Correction[] {
  return corrections.filter(({ otherId }) => otherId === undefined || otherId === id);
}

/** The corrections that hold between two lists, whichever of them keeps each: `line` is in `a`, `other` in `b`. */
export function correctionsBetween(a: Corrected, b: Corrected): Correction[] {
  const all = [...aboutList(b, a.id).map(turned), ...aboutList(a, b.id)];
  return [...new Map(all.map((correction) => [keyOf(correction), correction])).values()];
}

/** Replaces what the list says of two lines with `same`, or forgets it if that is `undefined`. */
export function correct<List extends Corrected>(list: List, pair: Omit<Correction, 'same'>, same?: boolean): List {
  const isAboutPair = ({ line, other, otherId = pair.otherId }: Correction): boolean =>
    line === pair.line && other === pair.other && otherId === pair.otherId;
  const kept = (list.corrections ?? []).filter((correction) => !isAboutPair(correction));
  return { ...list, corrections: same === undefined ? kept : [...kept, { ...pair, same }] };
}

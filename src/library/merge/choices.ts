import type { MergeChoices } from '../../list/merge-choices.ts';
import { joinIds, type RouteOf, splitIds } from '../../ui/routes.ts';

/** A hand-typed factor that is no number from 0 up counts as 1. */
function readFactors(field: string, count: number): number[] {
  const typed = field.split(',').map((text) => (text.trim() === '' ? 1 : Number(text)));
  return Array.from({ length: count }, (_, at) => typed[at] ?? 1).map((each) =>
    each >= 0 && each < Infinity ? each : 1,
  );
}

const writeFactors = (factors: readonly number[] = []): string | undefined =>
  factors.some((factor) => factor !== 1) ? factors.join() : undefined;

export function choicesOf(route: RouteOf<'merge'>): MergeChoices {
  const { weights, multipliers, method, keep, unranked, column, without } = route;
  const ids = splitIds(route.ids);
  return {
    ids,
    ...(weights && { weights: readFactors(weights, ids.length) }),
    ...(multipliers && { multipliers: readFactors(multipliers, ids.length) }),
    ...(method && { method }),
    ...(keep && { keep }),
    ...(unranked && { unranked }),
    ...(column && { column }),
    ...(without && { without }),
  };
}

export function routeOf({ ids, weights, multipliers, ...named }: MergeChoices): RouteOf<'merge'> {
  return {
    view: 'merge',
    ids: joinIds(ids),
    ...named,
    weights: writeFactors(weights),
    multipliers: writeFactors(multipliers),
  };
}

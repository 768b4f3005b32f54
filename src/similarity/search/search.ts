import type { DetailedList } from '../../list/model.ts';
import type { Comparison } from '../comparison.ts';
import { underJoinedNames } from '../corrections/joined-names.ts';
import { comparePrepared } from '../default-profile.ts';
import type { ResolvedOptions } from '../options.ts';
import { NO_SYNONYMS, type PreparedList, prepareWith, type ReadList, readList } from '../prepare.ts';
import { readSynonyms, type Synonyms } from '../synonyms.ts';
import { estimateScores } from './estimate.ts';
import type { PostingsOf } from './terms.ts';

export interface Query {
  prepared: PreparedList;
  /** The index holds lists as they were written, so it is asked in each wording that synonyms and joins allow. */
  wordings: ReadList[];
}

export interface EstimatedList {
  slot: number;
  estimate: number;
}

const MAX_SYNONYMS_PROBED = 6;
// How many lists beyond the limit may be scored in full.
const SPARE_SHARE = 1.5;
const SPARE_LISTS = 8;
// No list that is estimated lower turns out to be related.
const MIN_ESTIMATE = 0.005;
// An estimate is seldom further than this below the score.
const ESTIMATE_SLACK = 0.06;

export function readQuery(list: DetailedList, options: ResolvedOptions, synonyms: Synonyms): Query {
  const groups = options.synonyms;
  const prepared = prepareWith(list, synonyms);
  const joined = underJoinedNames(prepared.named, options.corrections).map((each) => readList(each, NO_SYNONYMS));
  if (synonyms.size === 0) return { prepared, wordings: [prepared, ...joined] };
  const widest = Math.min(
    MAX_SYNONYMS_PROBED,
    groups.reduce((most, group) => Math.max(most, group.length), 0),
  );
  const ledBy = (first: number): Synonyms =>
    readSynonyms(groups.map((group) => [...group.slice(first), ...group.slice(0, first)]));
  const others = Array.from({ length: widest - 1 }, (_, place) => readList(list, ledBy(place + 1)));
  return { prepared, wordings: [prepared, readList(list, NO_SYNONYMS), ...others, ...joined] };
}

/** The lists worth scoring in full, most promising first. Slots are below `slots`. */
export function findCandidates(
  query: Query,
  postingsOf: PostingsOf,
  slots: number,
  limit: number,
  options: ResolvedOptions,
): EstimatedList[] {
  if (limit === 0) return [];
  const estimates = new Float32Array(slots);
  for (const wording of query.wordings) estimateScores(wording, postingsOf, options, estimates);
  const count = Math.ceil(limit * SPARE_SHARE) + SPARE_LISTS;
  let candidates: EstimatedList[] = [];
  let least = MIN_ESTIMATE;
  const keepBest = (): EstimatedList[] =>
    candidates.sort((x, y) => y.estimate - x.estimate || x.slot - y.slot).slice(0, count);
  for (let slot = 0; slot < slots; slot++) {
    const estimate = estimates[slot] ?? 0;
    if (estimate <= least || candidates.push({ slot, estimate }) < 2 * count) continue;
    candidates = keepBest();
    least = candidates.at(-1)?.estimate ?? least;
  }
  return keepBest();
}

/** The related candidates, best first. Scoring stops once no candidate that is left could make the limit. */
export function rankCandidates(
  query: Query,
  candidates: readonly EstimatedList[],
  preparedAt: (slot: number) => PreparedList | undefined,
  limit: number,
  options: ResolvedOptions,
): { slot: number; comparison: Comparison }[] {
  const matches: { slot: number; comparison: Comparison }[] = [];
  for (const { slot, estimate } of candidates) {
    if (estimate + ESTIMATE_SLACK < (matches[limit - 1]?.comparison.score ?? 0)) break;
    const list = preparedAt(slot);
    const comparison = list && comparePrepared(query.prepared, list, options);
    if (!comparison || comparison.relation === 'unrelated') continue;
    const place = matches.findLastIndex(
      (match) => (match.comparison.score - comparison.score || slot - match.slot) > 0,
    );
    matches.splice(place + 1, 0, { slot, comparison });
  }
  return matches.slice(0, limit);
}

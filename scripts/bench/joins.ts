import { alignLists } from '../../src/analysis/align-lists.ts';
import { gatherByWording } from '../../src/analysis/gather/by-wording.ts';
import { gatherFromEveryPair } from '../../src/analysis/gather/every-pair.ts';
import type { WebList } from '../../src/list/model.ts';
import { groupBy } from '../../src/text/tally.ts';
import {
  type Alignment,
  bySet,
  type Counts,
  labelledFolder,
  loadAlignments,
  loadLists,
  loadRelated,
  measures,
  rounded,
} from './lists-data.ts';

const WAYS = { 'every pair': gatherFromEveryPair, 'by wording': gatherByWording };

const folder = labelledFolder();
const related = loadRelated(folder);
const byTopic = groupBy(loadLists(folder), ({ id }) => related[id]?.topic);

/** The two labelled lists, first, and the other lists of their topic. */
function mergeOf({ a, b, topic }: Alignment): WebList[] {
  const others = byTopic.get(topic)?.filter(({ link }) => link !== a.link && link !== b.link) ?? [];
  return [a, b, ...others];
}

function count(labelled: Alignment, gather: (typeof WAYS)[keyof typeof WAYS]): Counts {
  const { pairs, matchable, unlabelled } = labelled;
  const joined = alignLists(mergeOf(labelled), {}, gather).items.flatMap(({ allLines }) => {
    const [a, b] = allLines.filter(({ list, repeated }) => list < 2 && !repeated).map(({ line }) => line);
    return a === undefined || b === undefined || unlabelled.a.includes(a) || unlabelled.b.includes(b) ? [] : { a, b };
  });
  const correct = joined.filter(({ a, b }) => pairs.some(([x, y]) => x === a && y === b));
  return { correct: correct.length, claimed: joined.length, expected: matchable };
}

console.log('Each labelled pair of lists, merged with the other lists of its topic');
console.table(
  bySet(loadAlignments(folder)).flatMap(([set, labelled]) =>
    Object.entries(WAYS).map(([way, gather]) => {
      const { precision, recall } = measures(labelled.map((each) => count(each, gather)));
      return { set, way, precision: rounded(precision), recall: rounded(recall) };
    }),
  ),
);

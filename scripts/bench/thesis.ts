// The evaluation that Venâncio published, beside the default profile: every pair of lists, similar or not.
import type { Stored } from '../../src/list/model.ts';
import { comparerFor } from '../../src/similarity/compare.ts';
import { type CompareOptions, createIndex, type Metric } from '../../src/similarity/index.ts';
import { PROFILE_DEFAULTS } from '../../src/similarity/options.ts';
import { type Counts, labelledFolder, loadLists, loadRelated, measures, rounded } from './lists-data.ts';
import { seededRandom } from './sample-lists.ts';

const METRICS: Metric[] = ['cosine', 'euclidean', 'jaccard'];
const PAGE_WEIGHTS = [0.2, 0.3, 0.4];
// The thesis had 36 lists. Its method compares every line with every line, so hundreds take a long time.
const size = Number(process.argv[3] ?? 72);
const LISTS_PER_TOPIC = 6;

const folder = labelledFolder();
const related = loadRelated(folder);

/** Lists drawn topic by topic, so that some are related; or all of them, if `size` allows. */
function chooseLists(all: Stored[]): Stored[] {
  if (size >= all.length) return all;
  const random = seededRandom(1);
  const byId = new Map(all.map((list) => [list.id, list]));
  const seeds = Object.entries(related).map(([id, { relevant }]) => ({
    ids: [id, ...relevant].slice(0, LISTS_PER_TOPIC),
    order: random(),
  }));
  const ids = new Set(seeds.sort((x, y) => x.order - y.order).flatMap((seed) => seed.ids));
  return [...ids].slice(0, size).flatMap((id) => byId.get(id) ?? []);
}

const lists = chooseLists(loadLists(folder));

interface Judged {
  isRelated: boolean;
  pageScore: number | null;
  listScore: number;
}

/** EP and SL of every labelled pair. The page weight only mixes the two, so one pass serves every weight. */
function scorePairs(options: CompareOptions): Judged[] {
  return lists.flatMap((a, place) => {
    const compareWith = comparerFor(a, options);
    return lists.slice(place + 1).flatMap((b) => {
      const [labels, other] = related[a.id] ? [related[a.id], b.id] : [related[b.id], a.id];
      if (!labels || labels.ignore.includes(other)) return [];
      const { pageScore, listScore } = compareWith(b);
      return { isRelated: labels.relevant.includes(other), pageScore, listScore };
    });
  });
}

function judge(pairs: Judged[], pageWeight: number, threshold = PROFILE_DEFAULTS.thesis.threshold): object {
  const counts = pairs.map(({ isRelated, pageScore, listScore }): Counts => {
    const isSimilar =
      (pageScore === null ? listScore : pageWeight * pageScore + (1 - pageWeight) * listScore) >= threshold;
    return { correct: Number(isSimilar && isRelated), claimed: Number(isSimilar), expected: Number(isRelated) };
  });
  const { precision, recall, f } = measures(counts);
  return { precision: rounded(precision), recall: rounded(recall), 'F-measure': rounded(f) };
}

function report(title: string, rows: [string, object][]): void {
  console.log(title);
  console.table(Object.fromEntries(rows));
}

function scoreMetrics(dropNumbers: boolean): [Metric, Judged[]][] {
  return METRICS.map((metric) => [
    metric,
    scorePairs({ profile: 'thesis', pageMetric: metric, listMetric: metric, dropNumbers }),
  ]);
}

function nineConfigurations(scored: [Metric, Judged[]][]): [string, object][] {
  return scored.flatMap(([metric, pairs]) =>
    PAGE_WEIGHTS.map((weight): [string, object] => [`${metric}, ${weight}`, judge(pairs, weight)]),
  );
}

const withNumbers = scoreMetrics(false);
const pairs = withNumbers[0]?.[1] ?? [];
console.log(
  `${lists.length} lists, ${pairs.length} labelled pairs, ${pairs.filter(({ isRelated }) => isRelated).length} related\n`,
);
report('As published (metric, page weight)', nineConfigurations(withNumbers));
report('Without numbers', nineConfigurations(scoreMetrics(true)));

const mixed = withNumbers.flatMap(([pageMetric, pages]) =>
  withNumbers.flatMap(([listMetric, lines]) => {
    const combined = lines.map((pair, place) => ({ ...pair, pageScore: pages[place]?.pageScore ?? null }));
    const weights = pageMetric === listMetric ? [] : PAGE_WEIGHTS;
    return weights.map((weight): [string, object] => [
      `${pageMetric}, ${listMetric}, ${weight}`,
      judge(combined, weight),
    ]);
  }),
);
report('Mixed metrics (page metric, list metric, page weight)', mixed);

const { pageWeight, threshold } = PROFILE_DEFAULTS.default;
report('The default profile', [
  [`threshold ${threshold}`, judge(scorePairs({ statistics: createIndex(lists).statistics }), pageWeight, threshold)],
]);

import { porBr } from 'stopword';
import { checkList } from '../../list/check-list.ts';
import { lineText, type WebList } from '../../list/model.ts';
import { type Comparison, type Pair, relationOf, webListSim } from '../comparison.ts';
import type { Metric, ResolvedOptions } from '../options.ts';
import { pairGreedily } from './greedy.ts';
import { countTokens, measure, type Tokens } from './metrics.ts';

const SEPARATORS = /[\s!-/:-@[-`{-~]+/;
const PAGE_FIELDS = ['pageTitle', 'link', 'paragraph'] as const;

let stopWords: Set<string> | undefined;

function isStopWord(token: string): boolean {
  stopWords ??= new Set(porBr);
  return stopWords.has(token.toLowerCase());
}

/** Splits at white space and ASCII punctuation, keeping case and accents. */
export function tokenize(text: string, options: Pick<ResolvedOptions, 'dropNumbers' | 'dropStopWords'>): Tokens {
  const isDropped = (token: string): boolean =>
    token === '' || (options.dropNumbers && /^\d+$/.test(token)) || (options.dropStopWords && isStopWord(token));
  return countTokens(text.split(SEPARATORS).filter((token) => !isDropped(token)));
}

/** Pairs every line of `rows`, the shorter list. */
function pairLines(rows: Tokens[], columns: Tokens[], metric: Metric): Pair[] {
  const empty = countTokens([]);
  return pairGreedily(rows.length, columns.length, (a, b) => measure(metric, rows[a] ?? empty, columns[b] ?? empty));
}

/** WebListSim as Venâncio published it. */
export function compareAsPublished(a: WebList, b: WebList, options: ResolvedOptions): Comparison {
  checkList(a);
  checkList(b);
  const { pageMetric, listMetric } = options;
  const read = (text: string): Tokens => tokenize(text, options);
  const fields = PAGE_FIELDS.filter((field) => a[field].trim() !== '' && b[field].trim() !== '');
  const pageSum = fields.reduce((sum, field) => sum + measure(pageMetric, read(a[field]), read(b[field])), 0);

  const [linesA, linesB] = [a.lines.map(lineText).map(read), b.lines.map(lineText).map(read)];
  const pairs =
    linesA.length <= linesB.length
      ? pairLines(linesA, linesB, listMetric)
      : pairLines(linesB, linesA, listMetric).map((pair) => ({ a: pair.b, b: pair.a, score: pair.score }));

  const scores = webListSim(
    {
      pageScore: fields.length === 0 ? null : pageSum / fields.length,
      titleScore: measure(listMetric, read(a.title), read(b.title)),
      titleShare: 1 / (pairs.length + 1),
      lineScore: pairs.reduce((sum, pair) => sum + pair.score, 0) / (pairs.length || 1),
    },
    options.pageWeight,
  );
  const similar = scores.score >= options.threshold;
  // Every line gets a partner here, so only pairs that reach the threshold themselves count as shared.
  const shared = pairs.filter((pair) => pair.score >= options.threshold);
  const relation = similar ? relationOf(shared, linesA.length, linesB.length) : 'unrelated';
  return { ...scores, pairs, similar, relation };
}

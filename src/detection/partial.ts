import type { WebList } from '../list/model.ts';
import { MIN_REPEATS } from './shapes/candidate.ts';
import { LETTER } from './wording.ts';

const NUMBER_WORDS = 'three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen'.split(' ');
const COUNT = String.raw`(\d{1,2}[,.]000|\d{1,4}|${NUMBER_WORDS.join('|')}|twenty)`;
const BEST =
  'best|greatest|top|worst|most|biggest|largest|essential|favou?rite|must|melhores|maiores|piores|mais|mejores|mayores|más|meilleure?s|plus|besten|größten|migliori|beste|najlepszych|лучших|самых';
const UNIT =
  /^(?:sec|min|hour|day|week|month|year|ingredient|percent|inch|star|hora|d[ií]a|semana|mes|a[nñ]o|jour|ans|tage|jahr)/i;
const SURE = [
  new RegExp(String.raw`(?:\b(?:top|best|hot)|топ|トップ|ベスト)[\s-]?${COUNT}(?![\d%]|[.,]\d)`, 'i'),
  new RegExp(String.raw`(?<![\w$€£.,/-])${COUNT}\+?\s(?:of the\s|all-time\s)?(?:${BEST})(?!${LETTER})`, 'i'),
];
const LEADING = new RegExp(
  String.raw`(?:^|[:|–—?!]\s)(?:(?:the|os|as|los|las|les|die|de|i|le)\s)?${COUNT}\+?\s(${LETTER}+)`,
  'i',
);
const ANYWHERE = new RegExp(String.raw`(?<![\w$€£.,/-])${COUNT}\+?\s(${LETTER}+)`, 'i');
// Above this a number in a title is a year, unless it is round, as in "Top 5000".
const LARGEST_PLAIN_COUNT = 1001;

function countOf(written: string | undefined): number | undefined {
  if (!written) return undefined;
  const word = written.toLowerCase();
  const spelled = word === 'twenty' ? 20 : NUMBER_WORDS.indexOf(word) + 3;
  const count = /\d/.test(word) ? Number(word.replace(/[,.]/, '')) : spelled;
  const isYear = count > LARGEST_PLAIN_COUNT && (count % 1000 !== 0 || word === '2000');
  return count < MIN_REPEATS || isYear ? undefined : count;
}

function countBeforeNoun(pattern: RegExp, title: string): number | undefined {
  const [, count, noun = ''] = pattern.exec(title) ?? [];
  return UNIT.test(noun) ? undefined : countOf(count);
}

/** The number of items that a title announces: "Top 100", "The 25 best…", "12 ways to…". */
export function announcedCount(title: string): number | undefined {
  const sure = SURE.map((pattern) => countOf(pattern.exec(title)?.[1])).find(Boolean);
  const noun = LEADING.exec(title)?.[2] ?? '';
  // "12 Angry Men" and "7 Up" announce nothing: a count is followed, sooner or later, by a plural.
  const hasPlural = /\S{2}(?:s|en|i)\b/i.test(title.slice(title.indexOf(noun)));
  return sure ?? (hasPlural ? countBeforeNoun(LEADING, title) : undefined);
}

/** Any number in a title that could count items: a hint to check against a list, not a promise. */
export function mentionedCount(title: string): number | undefined {
  return announcedCount(title) ?? countBeforeNoun(ANYWHERE, title);
}

/** How many lines the list should have, if that is more than it has; undefined when it looks whole. */
export function promisedLength({ title, pageTitle, lines }: WebList): number | undefined {
  const first = lines[0]?.rank ?? 0;
  const last = lines.at(-1)?.rank ?? 0;
  // A countdown's first rank is its length, and one that has reached 1 from there is whole.
  const countdown = last > 0 && first > last ? first : undefined;
  // The page's title speaks for a list under another heading only if that list is a ranking.
  const isPagesOwn = first > 0 || title === '' || pageTitle.includes(title);
  const promised = announcedCount(title) ?? (isPagesOwn ? announcedCount(pageTitle) : undefined) ?? countdown;
  return promised !== undefined && promised > lines.length ? promised : undefined;
}

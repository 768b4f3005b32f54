import type { WebList } from '../list/model.ts';
import { pageWording } from '../text/languages/index.ts';
import { MIN_REPEATS } from './shapes/candidate.ts';
import { withDigits } from './spelled-counts.ts';
import { LETTER } from './wording.ts';

const COUNT = String.raw`(\d{1,2}[,.]000|\d{1,4})`;
const UNIT = new RegExp(`^${pageWording('notCounted')}`, 'i');
const SURE = [
  new RegExp(String.raw`(?<!${LETTER})${pageWording('beforeCount')}[\s-]?${COUNT}(?![\d%]|[.,]\d)`, 'i'),
  new RegExp(
    String.raw`(?<![\w$€£.,/-])${COUNT}(?:\+?\s${pageWording('afterCount')}(?!${LETTER})|${pageWording('countSuffix')})`,
    'i',
  ),
];
const LEADING = new RegExp(String.raw`(?:^|[:|–—?!]\s)(?:${pageWording('article')}\s)?${COUNT}\+?\s(${LETTER}+)`, 'i');
const PLURAL = new RegExp(String.raw`\S{2}${pageWording('pluralEnding')}(?!${LETTER})`, 'i');
const ANYWHERE = new RegExp(String.raw`(?<![\w$€£.,/-])${COUNT}\+?\s(${LETTER}+)`, 'i');
// Above this a number in a title is a year, unless it is round, as in "Top 5000".
const LARGEST_PLAIN_COUNT = 1001;

function countOf(written: string | undefined): number | undefined {
  if (!written) return undefined;
  const count = Number(written.replace(/[,.]/, ''));
  const isYear = count > LARGEST_PLAIN_COUNT && (count % 1000 !== 0 || written === '2000');
  return count < MIN_REPEATS || isYear ? undefined : count;
}

function countBeforeNoun(pattern: RegExp, title: string): number | undefined {
  const [, count, noun = ''] = pattern.exec(title) ?? [];
  return UNIT.test(noun) ? undefined : countOf(count);
}

/** The number of items that a title announces: "Top 100", "The 25 best…", "12 ways to…". */
export function announcedCount(written: string): number | undefined {
  const title = withDigits(written);
  const sure = SURE.map((pattern) => countOf(pattern.exec(title)?.[1])).find(Boolean);
  const noun = LEADING.exec(title)?.[2] ?? '';
  // "12 Angry Men" and "7 Up" announce nothing: a count is followed, sooner or later, by a plural.
  const hasPlural = PLURAL.test(title.slice(title.indexOf(noun)));
  return sure ?? (hasPlural ? countBeforeNoun(LEADING, title) : undefined);
}

/** Any number in a title that could count items: a hint to check against a list, not a promise. */
export function mentionedCount(title: string): number | undefined {
  return announcedCount(title) ?? countBeforeNoun(ANYWHERE, withDigits(title));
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

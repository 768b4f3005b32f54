import { announcedCount, mentionedCount } from '../partial.ts';
import { LIST_TITLE } from '../wording.ts';

/** What the page's title says of the list to expect. */
export interface Subject {
  title: string;
  /** A number in the title that may count the items. */
  count: number | undefined;
  /** Whether the title promises a list, as "The best…" and "12 ways to…" do. */
  promisesList: boolean;
}

const LONGEST_TITLE = 300;
// An article gains or loses a few items after it is titled.
const COUNT_TOLERANCE = 0.2;

export function subjectOf(page: Document): Subject {
  const heading = page.querySelector('h1')?.textContent?.replace(/\s+/g, ' ').trim() ?? '';
  const titles = [heading, page.title].map((title) => title.slice(0, LONGEST_TITLE));
  const title = titles.join(' | ');
  return {
    title,
    count: titles.map(mentionedCount).find(Boolean),
    promisesList: LIST_TITLE.test(title) || titles.some(announcedCount),
  };
}

export const isNearCount = (rows: number, { count = 0 }: Subject): boolean =>
  Math.abs(rows - count) <= COUNT_TOLERANCE * count;

/** Whether the title promises a list that so many rows could be. */
export const isPromised = (rows: number, subject: Subject): boolean =>
  subject.promisesList || isNearCount(rows, subject);

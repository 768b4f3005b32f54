import type { Page } from '../../list/model.ts';
import type { Sample } from './plan.ts';

/**
 * The examples that are web pages, fetched again, by address. A whole page tells the crawler far more than the text
 * that was kept of it; where the fetch fails, that text has to do.
 */
export async function examplePages(
  samples: readonly Sample[],
  load: (url: string) => Promise<Page>,
): Promise<Map<string, Page>> {
  const pages = new Map<string, Page>();
  const fetchPage = async ({ key }: Sample): Promise<unknown> => pages.set(key, await load(key));
  await Promise.allSettled(samples.filter(({ kind }) => kind === 'page').map(fetchPage));
  return pages;
}

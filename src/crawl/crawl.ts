import { createCrawler } from './crawler.ts';
import type { CrawlOptions } from './options.ts';

/**
 * A focused crawl (after Assis and others' Yucca): visits the most promising address next, and gives each page loaded
 * with its score, from 0 to 1. Addresses that fail are passed over. Stop iterating to stop the crawl.
 */
export async function* crawl(options: CrawlOptions): AsyncIterable<{ url: string; score: number; relevant: boolean }> {
  for await (const step of createCrawler(options).run()) {
    if (!('error' in step)) yield { url: step.url, score: step.score, relevant: step.relevant };
  }
}

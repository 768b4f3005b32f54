export { crawl } from './crawl.ts';
export { createLoader, type Loader, type LoaderOptions } from './loader.ts';
export type { CrawlOptions } from './options.ts';
export type { LoadPage } from './page.ts';

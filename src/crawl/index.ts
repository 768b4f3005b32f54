export { createLoader, type Loader, type LoaderOptions } from './loader.ts';
export type { LoadPage } from './page.ts';

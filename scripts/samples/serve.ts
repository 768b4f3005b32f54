import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Routes, type Site, serve } from '../browsers/serve.ts';

const FOLDER = join(import.meta.dirname, 'pages');

/** Five "best science fiction" rankings of ten books that overlap, each in another shape. */
export const RANKING_PATHS = ['/ol.html', '/table.html', '/cards.html', '/countdown.html', '/paragraphs.html'] as const;

/** Serves the sample pages on loopback, with their index at `/`. */
export function serveSamples(): Promise<Site> {
  const read = (file: string): string => readFileSync(join(FOLDER, file), 'utf8');
  const routes: Routes = { '/': read('index.html') };
  for (const file of readdirSync(FOLDER)) routes[`/${file}`] = read(file);
  return serve(routes);
}

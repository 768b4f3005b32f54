import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { siteOf } from '../../../src/list/address.ts';

export interface CorpusPage {
  /** `KIND-SITE-SUFFIX`; the page is in `ID.html.gz`. */
  id: string;
  kind: string;
  url: string;
  lists: { rows: string[] }[];
  split: 'tuning' | 'held out';
  html: Buffer;
}

const hash = (text: string): number => [...text].reduce((value, sign) => (value * 31 + sign.charCodeAt(0)) >>> 0, 7);

/** Reads `truth.json` and its pages. About a third of the sites, each with all its pages, are held out. */
export function readCorpus(folder: string): CorpusPage[] {
  const entries: Omit<CorpusPage, 'split' | 'html'>[] = JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8'));
  return entries.map((entry) => {
    const { id } = entries.find(({ url }) => siteOf(url) === siteOf(entry.url)) ?? entry;
    return {
      ...entry,
      split: hash(id.split('-').slice(1, -1).join('-')) % 3 === 0 ? 'held out' : 'tuning',
      html: gunzipSync(readFileSync(join(folder, `${entry.id}.html.gz`))),
    };
  });
}

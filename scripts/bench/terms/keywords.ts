import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { extractKeywords } from '../../../src/terms/index.ts';
import { mean, rounded } from '../lists-data.ts';

interface Text {
  language: string;
  text: string;
  /** The keys that people chose. */
  gold: string[];
  /** What the reference implementation of YAKE found. */
  reference: { term: string }[];
}

const TOP = 10;

const normalise = (term: string): string =>
  term
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
const topTerms = (keywords: { term: string }[]): Set<string> =>
  new Set(keywords.slice(0, TOP).map(({ term }) => normalise(term)));
const countShared = (a: Set<string>, b: Set<string>): number => [...a].filter((term) => b.has(term)).length;
/** Precision is over all ten places, so returning fewer terms gains nothing. */
const f1 = (found: Set<string>, keys: Set<string>): number => (2 * countShared(found, keys)) / (TOP + keys.size);

export function scoreKeywords(folder: string): Record<string, object> {
  const texts: Text[] = JSON.parse(String(gunzipSync(readFileSync(join(folder, 'keywords.json.gz')))));
  const results = texts.map(({ language, text, gold, reference }) => {
    const [ours, theirs] = [topTerms(extractKeywords(text, { language, top: TOP })), topTerms(reference)];
    const keys = new Set(gold.map(normalise).filter(Boolean));
    return {
      language,
      ours: f1(ours, keys),
      theirs: f1(theirs, keys),
      overlap: countShared(ours, theirs) / theirs.size,
    };
  });
  const row = (part: typeof results): object => ({
    texts: part.length,
    F1: rounded(mean(part.map(({ ours }) => ours))),
    'reference F1': rounded(mean(part.map(({ theirs }) => theirs))),
    overlap: rounded(mean(part.map(({ overlap }) => overlap))),
  });
  const languages = [...new Set(results.map(({ language }) => language))];
  return {
    all: row(results),
    'even half': row(results.filter((_, at) => at % 2 === 0)),
    'odd half': row(results.filter((_, at) => at % 2 === 1)),
    ...Object.fromEntries(languages.map((code) => [code, row(results.filter(({ language }) => language === code))])),
  };
}

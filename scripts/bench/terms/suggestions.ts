import { readFileSync } from 'node:fs';
import { JSDOM, VirtualConsole } from 'jsdom';
import type { Browser } from 'puppeteer-core';
import { type Example, exampleFromDocument } from '../../../src/terms/example.ts';
import { exampleFromPdf } from '../../../src/terms/pdf.ts';
import { termsOfExamples } from '../../../src/terms/suggest.ts';
import { launchChromium } from '../../browsers/index.ts';
import { rounded } from '../lists-data.ts';
import { printPdf } from './print.ts';
import { readPages, TOPICS } from './topics.ts';

type Kind = 'genre' | 'content';
/** By topic, in lower case. A model judged them, by the rules in docs/terms.md. */
type Labels = Record<string, Record<Kind, { relevant: string[]; irrelevant: string[] }>>;

const LABELS: Labels = JSON.parse(readFileSync(new URL('labels.json', import.meta.url), 'utf8'));

/** Σ Rᵢ·(N + 1 − i) / Σ (N + 1 − i), and 0 for no terms. */
function weightedPrecision(isRelevant: boolean[]): number {
  const count = isRelevant.length;
  const gained = isRelevant.reduce((sum, relevant, at) => sum + (relevant ? count - at : 0), 0);
  return count === 0 ? 0 : gained / ((count * (count + 1)) / 2);
}

/** A term without a label counts as irrelevant, and is printed so that it can be given one. */
function judge(terms: string[], topic: string, kind: Kind): number {
  const { relevant = [], irrelevant = [] } = LABELS[topic]?.[kind] ?? {};
  const lower = terms.map((term) => term.toLowerCase());
  const unlabelled = lower.filter((term) => !relevant.includes(term) && !irrelevant.includes(term));
  if (unlabelled.length > 0) console.log(`No label for ${kind} of ${topic}: ${unlabelled.join(', ')}`);
  return rounded(weightedPrecision(lower.map((term) => relevant.includes(term))), 2);
}

const READERS: Record<string, (html: string, browser: Browser) => Promise<Example>> = {
  web: async (html) => exampleFromDocument(new JSDOM(html, { virtualConsole: new VirtualConsole() }).window.document),
  PDF: async (html, browser) =>
    exampleFromPdf(await printPdf(browser, html), () => import('pdfjs-dist/legacy/build/pdf.mjs')),
};

export async function scoreSuggestions(folder: string): Promise<object[]> {
  const browser = await launchChromium();
  const rows: object[] = [];
  try {
    for (const topic of TOPICS) {
      for (const [source, read] of Object.entries(READERS)) {
        const examples: Example[] = [];
        for (const html of readPages(topic, folder)) examples.push(await read(html, browser));
        const { genre, content } = termsOfExamples(examples);
        console.log(`${topic.name}, ${source}\n  genre: ${genre.join(', ')}\n  content: ${content.join(', ')}`);
        rows.push({
          topic: topic.name,
          split: topic.split,
          source,
          genre: judge(genre, topic.name, 'genre'),
          'genre terms': genre.length,
          content: judge(content, topic.name, 'content'),
          'content terms': content.length,
        });
      }
    }
  } finally {
    await browser.close();
  }
  return rows;
}

// The built extension in Chromium, with an empty collection and two large ones sampled from a labelled folder.
// Sizes other than 10,000 and 100,000 may follow the folder.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lineText } from '../../../src/list/model.ts';
import { serve } from '../../browsers/index.ts';
import { type Listkin, startListkin } from '../../driver/chromium.ts';
import { labelledFolder, loadLists, rounded } from '../lists-data.ts';
import { pageOf, sampleLists } from '../sample-lists.ts';
import { timeExport, timeGrouping, timeImport } from './bulk.ts';
import { measureLibrary, measurePopup, measureScrolling } from './interactive.ts';
import { measureItems, timeTopItems } from './items.ts';
import { median } from './timing.ts';

const ROUNDS = 7;
const SAVES_IN_ROUND = 5;

const originals = loadLists(labelledFolder());
const [small = 10_000, large = 100_000] = process.argv.slice(3).map(Number);
const folder = mkdtempSync(join(tmpdir(), 'listkin-bench-'));
const samples = new Map<string, Map<number, number[]>>();

function record(size: number, figures: Record<string, number>): void {
  for (const [name, value] of Object.entries(figures)) {
    const bySize = samples.get(name) ?? new Map<number, number[]>();
    samples.set(name, bySize.set(size, [...(bySize.get(size) ?? []), value]));
  }
}

async function inBrowser(profile: string, work: (listkin: Listkin) => Promise<unknown>): Promise<void> {
  const listkin = await startListkin({ userDataDir: join(folder, profile) });
  await work(listkin).finally(listkin.close);
}

/** Starts of words from the first lists, which both collections hold. */
function searchQueries(): string[] {
  const words = sampleLists(originals, 40).flatMap(
    ({ lines }) => /\b[a-z]{5}/i.exec(lines.map(lineText).join(' ')) ?? [],
  );
  return [...new Set(words.map((word) => word.toLowerCase()))].slice(0, 15);
}

const site = await serve(
  Object.fromEntries(sampleLists(originals, ROUNDS, 2).map((list, round) => [`/${round}`, pageOf(list)])),
);
try {
  for (const size of [small, large]) {
    console.error(`Importing, exporting and grouping ${size.toLocaleString('en')} lists…`);
    await inBrowser(`${size}`, async (listkin) => {
      record(size, {
        'import, s': (await timeImport(listkin, sampleLists(originals, size), join(folder, 'lists.xml'))) / 1000,
      });
      record(size, { 'export, s': (await timeExport(listkin)) / 1000 });
      record(size, { 'top items, s': (await timeTopItems(listkin)) / 1000 });
      record(size, { 'grouping, s': (await timeGrouping(listkin)) / 1000 });
    });
  }
  // A new browser each time, so that every popup is cold; sizes take turns, so that they share the machine's noise.
  for (let round = 0; round < ROUNDS; round++) {
    const toSave = sampleLists(originals, SAVES_IN_ROUND, 3 + round).map((list) => ({
      ...list,
      link: `https://saved.example/${round}/${list.id}`,
    }));
    for (const size of [0, small, large]) {
      await inBrowser(size > 0 ? `${size}` : `empty-${round}`, async (listkin) => {
        record(size, await measurePopup(listkin, `${site.origin}/${round}`, toSave));
        if (size > 0) record(size, await measureLibrary(listkin, searchQueries()));
        if (size > 0) record(size, await measureItems(listkin, searchQueries()));
      });
    }
  }

  const rows = [...samples].map(([name, bySize]) => {
    const [empty = 0, few = 0, many = 0] = [0, small, large].map((size) => median(bySize.get(size) ?? []));
    const row = {
      empty,
      [`${small} lists`]: few,
      [`${large} lists`]: many,
      'small / empty': few / empty,
      'large / small': many / few,
    };
    return [
      name,
      Object.fromEntries(
        Object.entries(row).flatMap(([column, value]) => (Number.isFinite(value) ? [[column, rounded(value, 2)]] : [])),
      ),
    ];
  });
  console.log('Medians, in milliseconds unless named otherwise:');
  console.table(Object.fromEntries(rows));

  await inBrowser('long', async (listkin) => {
    const lines = sampleLists(originals, 5000)
      .flatMap((list) => list.lines)
      .slice(0, 50_000);
    const long = {
      id: 'long',
      link: '',
      pageTitle: '',
      paragraph: '',
      title: 'Long',
      lines: lines.map(({ elements }) => ({ elements: elements.slice(0, 5) })),
    };
    await timeImport(listkin, [long], join(folder, 'lists.xml'));
    console.log('A list of 50,000 lines, 95th percentile of frame times:', await measureScrolling(listkin, long.id));
  });
} finally {
  await site.close();
  rmSync(folder, { recursive: true, force: true });
}

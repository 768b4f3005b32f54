import { spawnSync } from 'node:child_process';
import { mergeLists } from '../../src/analysis/index.ts';
import type { WebList } from '../../src/list/model.ts';
import { seededRandom } from './sample-lists.ts';

const LINES = 1000;
const SIZES = [20, 200] as const;
const HEAP_MEGABYTES = 1024;
const MOST_TIMES_AS_LONG = 12;

/** How many items the lists draw their lines from, and whether each line has details of its own. */
const KINDS = {
  overlapping: { pool: 3000, hasDetails: false },
  'with details': { pool: 3000, hasDetails: true },
  'little shared': { pool: 1_000_000, hasDetails: false },
};
type Kind = keyof typeof KINDS;

function wordOf(number: number): string {
  const random = seededRandom(number * 7919);
  const pick = (letters: string): string => letters.charAt(random() * letters.length);
  const word = [1, 2, 3].map(() => pick('bcdfglmnprstv') + pick('aeiou') + pick('lnrst')).join('');
  return word.charAt(0).toUpperCase() + word.slice(1);
}

const REWORDINGS: ((name: string, at: number) => string)[] = [
  (name) => name.toUpperCase(),
  (name) => `The ${name}`,
  (name, at) => name.slice(0, at + 1) + name.slice(at),
  (name) => name.replace(' ', '-'),
];

/** Lists of made-up names, a third of them reworded or misspelt, with the item that each line is about. */
function madeUpLists(count: number, kind: Kind): { lists: WebList[]; truth: number[][] } {
  const { pool, hasDetails } = KINDS[kind];
  const random = seededRandom(count);
  const below = (limit: number): number => Math.floor(random() * limit);
  const truth = Array.from({ length: count }, () => {
    const items = new Set<number>();
    while (items.size < LINES) items.add(below(pool));
    return [...items];
  });
  const lists = truth.map((items, number) => ({
    link: `https://site${number}.example/`,
    pageTitle: '',
    paragraph: '',
    title: `Ranking ${number}`,
    lines: items.map((item, at) => {
      const name = [item % 499, 500 + (item % 2003), 3000 + (item % 4999)].map(wordOf).join(' ');
      const written = REWORDINGS[below(3 * REWORDINGS.length)]?.(name, 1 + below(name.length - 1)) ?? name;
      const details = hasDetails ? [`$${10 + below(90)}.${10 + below(90)}`, `${below(5000)} reviews`] : [];
      return { elements: [written, ...details], rank: at + 1 };
    }),
  }));
  return { lists, truth };
}

/** Processor time, which other work on the computer disturbs less than it does the clock. */
function measure(count: number, kind: Kind): { seconds: number; items: number; expected: number; mixed: number } {
  const { lists, truth } = madeUpLists(count, kind);
  const before = process.cpuUsage();
  const merged = mergeLists(lists);
  const { user, system } = process.cpuUsage(before);
  const mixed = merged.filter(
    ({ allLines }) => new Set(allLines.map(({ list, line }) => truth[list]?.[line])).size > 1,
  );
  return {
    seconds: (user + system) / 1e6,
    items: merged.length,
    expected: new Set(truth.flat()).size,
    mixed: mixed.length,
  };
}

const kind = process.env.MERGE_KIND as Kind | undefined;
if (kind) {
  // The first run pays for compiling, which would flatter the ratio.
  measure(5, kind);
  const [small, large] = [measure(SIZES[0], kind), measure(SIZES[1], kind)];
  const ratio = large.seconds / small.seconds;
  console.log(
    `${kind.padEnd(14)} ${SIZES[0]} lists ${small.seconds.toFixed(1)} s, ${SIZES[1]} lists ${large.seconds.toFixed(1)} s: ` +
      `${ratio.toFixed(1)} times. ${large.items} items of ${large.expected}, ${large.mixed} wrongly joined`,
  );
  if (ratio > MOST_TIMES_AS_LONG) process.exitCode = 1;
} else {
  console.log(`Lists of ${LINES} lines, in a heap of ${HEAP_MEGABYTES} MB`);
  for (const each of Object.keys(KINDS)) {
    const args = [`--max-old-space-size=${HEAP_MEGABYTES}`, ...process.execArgv, import.meta.filename];
    const { status } = spawnSync(process.execPath, args, {
      stdio: 'inherit',
      env: { ...process.env, MERGE_KIND: each },
    });
    if (status !== 0) process.exitCode = 1;
  }
}

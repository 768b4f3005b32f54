import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Stored, WebList } from '../../src/list/model.ts';

/** Where a label came from. Figures are means over sets. */
export interface Source {
  set: string;
  topic: string;
}

/** The lists related to one list, and those that are not judged against it. */
export interface Related extends Source {
  relevant: string[];
  ignore: string[];
}

/** Two lists with their true pairs of lines, of which `matchable` can hold at once. */
export interface Alignment extends Source {
  a: WebList;
  b: WebList;
  pairs: [number, number][];
  matchable: number;
  unlabelled: { a: number[]; b: number[] };
}

/** The folder named on the command line. */
export function labelledFolder(): string {
  const folder = process.argv[2];
  if (folder && existsSync(join(folder, 'lists.json.gz'))) return folder;
  console.error('Name a folder that holds lists.json.gz. docs/matching.md describes its files.');
  process.exit(2);
}

function load<Data>(folder: string, name: string): Data {
  return JSON.parse(gunzipSync(readFileSync(join(folder, `${name}.json.gz`))).toString());
}

export const loadLists = (folder: string): Stored[] => load(folder, 'lists');
export const loadRelated = (folder: string): Record<string, Related> => load(folder, 'related');
export const loadAlignments = (folder: string): Alignment[] => load(folder, 'alignments');

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function bySet<Item extends Source>(items: readonly Item[]): [string, Item[]][] {
  return [...new Set(items.map(({ set }) => set))].sort().map((set) => [set, items.filter((item) => item.set === set)]);
}

export interface Counts {
  correct: number;
  claimed: number;
  expected: number;
}

export function measures(counts: readonly Counts[]): { precision: number; recall: number; f: number } {
  const total = (name: keyof Counts): number => counts.reduce((sum, count) => sum + count[name], 0);
  const [correct, claimed, expected] = [total('correct'), total('claimed'), total('expected')];
  return {
    precision: correct / (claimed || 1),
    recall: correct / (expected || 1),
    f: (2 * correct) / (claimed + expected || 1),
  };
}

export const rounded = (value: number, digits = 3): number => Number(value.toFixed(digits));

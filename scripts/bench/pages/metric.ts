// Row F1 of detected lists against true ones. Text is reduced to lower-case letters and digits, so
// spacing, punctuation and cell boundaries never matter, and a true row is a set of short pieces.
import { groupBy, mean } from '../../../src/text/tally.ts';

const PIECE = 5;
/** A found row holds a true row if it has this share of its pieces. */
const HOLDS = 0.7;
/** It swallows a second true row if it has this share of its pieces, and of those that the first lacks. */
const SWALLOWS = 0.9;
/** Fewer pieces than this can be shared by chance, so they count only in a row that swallows most of the list. */
const BEYOND_CHANCE = 8;
/** A list is found whole at this F1. */
const WHOLE = 0.9;

interface Pairing {
  found: number;
  truth: number;
  swallowed: number[];
  share: number;
  hits: number;
}

export const squash = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function piecesOf(row: string): Set<string> {
  const pieces = new Set<string>();
  for (const field of row.split('\n').map(squash).filter(Boolean)) {
    for (let at = 0; at <= Math.max(0, field.length - PIECE); at++) pieces.add(field.slice(at, at + PIECE));
  }
  return pieces;
}

function pairingsOf(row: string, found: number, truths: Set<string>[]): Pairing[] {
  const text = squash(row);
  const present = piecesOf(text);
  const has = (piece: string): boolean => (piece.length < PIECE ? text.includes(piece) : present.has(piece));
  const held = truths
    .map((pieces, truth) => ({ truth, pieces, hits: [...pieces].filter(has).length }))
    .map((one) => ({ ...one, share: one.hits / one.pieces.size }))
    .filter(({ share }) => share >= HOLDS);
  return held.map(({ truth, pieces, hits, share }) => {
    const inside = held
      .filter((other) => other.share >= SWALLOWS)
      .map((other) => ({ other: other.truth, extra: [...other.pieces].filter((piece) => !pieces.has(piece)) }))
      .filter(({ extra }) => extra.length > 0 && extra.filter(has).length >= SWALLOWS * extra.length);
    const isGiant = inside.length > (truths.length - 1) / 2;
    const swallowed = inside.filter(({ extra }) => isGiant || extra.length >= BEYOND_CHANCE).map(({ other }) => other);
    return { found, truth, swallowed, share, hits };
  });
}

/** Rows pair one to one, closest first. One that swallows others pairs only once those have clean partners. */
export function rowF1(trueRows: string[], foundRows: string[]): number {
  const truths = trueRows.map(piecesOf);
  const pairings = foundRows
    .flatMap((row, found) => pairingsOf(row, found, truths))
    .sort((a, b) => b.share - a.share || b.hits - a.hits);
  const [usedFound, usedTruth] = [new Set<number>(), new Set<number>()];
  for (let round = 0; round < 2; round++) {
    const clean = new Set(usedTruth);
    for (const { found, truth, swallowed } of pairings) {
      if (usedFound.has(found) || usedTruth.has(truth) || !swallowed.every((other) => clean.has(other))) continue;
      usedFound.add(found);
      usedTruth.add(truth);
    }
  }
  return (2 * usedFound.size) / (foundRows.length + trueRows.length);
}

/** A page's true lists, and for each of them the F1 of each list found, in the order found. */
export interface ScoredPage {
  kind: string;
  f1s: number[][];
}

export type Accuracy = Record<'top 1' | 'top 3' | 'found whole', number>;

/** "Top 1" widens to the number of true lists, so a recipe has two places. Each kind of page counts the same. */
export function accuracyOfScores(pages: ScoredPage[]): Accuracy {
  const kinds = [...groupBy(pages, ({ kind }) => kind).values()];
  const overLists = (places: number, worth: (f1: number) => number): number =>
    mean(kinds, (ofKind) =>
      mean(ofKind, ({ f1s }) => mean(f1s, (row) => worth(Math.max(0, ...row.slice(0, Math.max(places, f1s.length)))))),
    );
  return {
    'top 1': overLists(1, Number),
    'top 3': overLists(3, Number),
    'found whole': overLists(3, (f1) => Number(f1 >= WHOLE)),
  };
}

export function accuracyOf(pages: { kind: string; lists: { rows: string[] }[]; found: string[][] }[]): Accuracy {
  return accuracyOfScores(
    pages.map(({ kind, lists, found }) => ({
      kind,
      f1s: lists.map(({ rows }) => found.map((foundRows) => rowF1(rows, foundRows))),
    })),
  );
}

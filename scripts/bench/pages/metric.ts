// Row F1 of detected lists against true ones. Text is reduced to lower-case letters and digits, so
// spacing, punctuation and cell boundaries never matter, and a true row is a set of short pieces.

const PIECE = 5;
/** A found row holds a true row if it has this share of its pieces. */
const HOLDS = 0.7;
/** It swallows a second true row if it has this share of its pieces, and of those that the first lacks. */
const SWALLOWS = 0.9;
/** Fewer pieces than this can be shared by chance, so they count only in a row that swallows most of the list. */
const BEYOND_CHANCE = 8;

interface Pairing {
  found: number;
  truth: number;
  swallowed: number[];
  share: number;
  hits: number;
}

const squash = (text: string): string =>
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
function rowF1(trueRows: string[], foundRows: string[]): number {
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

/** The mean, over a page's true lists, of the best F1 in the first `places`, widened to the number of true lists. */
export function topScore(trueLists: string[][], foundLists: string[][], places: number): number {
  const top = foundLists.slice(0, Math.max(places, trueLists.length));
  const scores = trueLists.map((rows) => Math.max(0, ...top.map((found) => rowF1(rows, found))));
  return scores.reduce((total, score) => total + score, 0) / scores.length;
}

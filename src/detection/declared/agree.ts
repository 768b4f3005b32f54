import { groupBy, share } from '../../text/tally.ts';
import { lastOf, type Row, textBetween } from '../page/boxes.ts';
import type { Outline } from '../page/outline.ts';
import type { Candidate } from '../shapes/candidate.ts';
import type { DeclaredList } from './read.ts';

/** A candidate, with the declared entry that each of its rows shows. */
interface Showing {
  candidate: Candidate;
  entries: (number | undefined)[];
}

const WORDS_COMPARED = 10;
const CHARS_COMPARED = 300;
const ROWS_COMPARED = 500;
// A declaration agrees with what is shown if this share of an entry's words, and of its entries, is.
const AGREEMENT = 0.7;
// The parts of a declared list lie no further apart than this.
const LONGEST_GAP = 1000;

// Amounts are left out: a page shows "½" where it declares "0.5", and scales them.
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[^\s -@[-`{-¿‐-⅟]+/g) ?? [];

/** Returns a function that pairs rows with entries, each entry once, the fullest match first. */
function matcherFor({ entries }: DeclaredList): (rows: Set<string>[]) => (number | undefined)[] {
  const words = entries.map((entry) => [...new Set(wordsOf(entry))].slice(0, WORDS_COMPARED));
  const byWord = groupBy(
    words.flatMap((own, entry) => own.map((word) => ({ word, entry }))),
    ({ word }) => word,
  );
  return (rows) => {
    const taken = new Set<number>();
    return rows.map((row) => {
      const hits = new Map<number, number>();
      for (const word of row)
        for (const { entry } of byWord.get(word) ?? []) hits.set(entry, (hits.get(entry) ?? 0) + 1);
      const fullness = ([entry, count]: [number, number]): number => count / (words[entry]?.length ?? 1);
      const [found] = [...hits]
        .filter((hit) => !taken.has(hit[0]) && fullness(hit) >= AGREEMENT)
        .sort((a, b) => fullness(b) - fullness(a) || b[1] - a[1] || a[0] - b[0]);
      if (found) taken.add(found[0]);
      return found?.[0];
    });
  };
}

const countOf = ({ entries }: Showing): number => entries.filter((entry) => entry !== undefined).length;
const startOf = ({ candidate }: Showing): number => candidate.rows[0]?.[0].from ?? 0;
const endOf = ({ candidate }: Showing): number => candidate.rows.at(-1)?.at(-1)?.to ?? 0;

/** `showing` with the nearby candidates that show the entries which it lacks. */
function completed(showing: Showing, others: Showing[]): Showing[] {
  const parts = [showing];
  const shown = new Set(showing.entries);
  for (const other of others) {
    const gaps = parts.map((part) => Math.max(startOf(other) - endOf(part), startOf(part) - endOf(other)));
    const isNear = Math.min(...gaps) >= 0 && Math.min(...gaps) <= LONGEST_GAP;
    const isKin = other.candidate.shape === showing.candidate.shape && !other.candidate.table;
    if (!isNear || !isKin || share(other.entries, (entry) => entry !== undefined && !shown.has(entry)) < AGREEMENT)
      continue;
    parts.push(other);
    for (const entry of other.entries) shown.add(entry);
  }
  return parts.sort((a, b) => startOf(a) - startOf(b));
}

function asDeclared(parts: Showing[], { kind, name, entries: declared }: DeclaredList): Candidate | undefined {
  const [{ candidate }] = parts as [Showing];
  const entries = parts.flatMap((part) => part.entries);
  const shown = new Set(entries.filter((entry) => entry !== undefined)).size;
  if (shown < AGREEMENT * declared.length) return undefined;
  const rows = parts.flatMap((part) => part.candidate.rows);
  // Only what is known to be declared in full bounds a list. A shop declares its first products, a ranking its top.
  const isInFull =
    kind === 'recipe' ||
    ((candidate.shape === 'sections' || (rows[0]?.[0].level ?? 0) > 0) && shown >= rows.length / 2);
  const bounds = isInFull && shown === declared.length && !candidate.table;
  const [from, to] = bounds
    ? [entries.findIndex((entry) => entry !== undefined), entries.findLastIndex((entry) => entry !== undefined) + 1]
    : [0, rows.length];
  return {
    ...candidate,
    rows: rows.slice(from, to),
    declared: { name, isOwnName: kind === 'items' },
    ...(parts.length > 1 && { parts: parts.length }),
  };
}

/** The candidates, with those that show a declared list marked, completed and bounded by it. */
export function withDeclared(outline: Outline, candidates: Candidate[], lists: DeclaredList[]): Candidate[] {
  if (lists.length === 0) return candidates;
  const wordsIn = (row: Row): Set<string> =>
    new Set(wordsOf(textBetween(outline, row[0].from, Math.min(lastOf(row).to, row[0].from + CHARS_COMPARED))));
  const read = candidates.map((candidate) => ({
    candidate,
    rows: candidate.rows.slice(0, ROWS_COMPARED).map(wordsIn),
  }));
  const replaced = new Map<Candidate, Candidate>();
  for (const list of lists) {
    const match = matcherFor(list);
    const showings = read
      .map(({ candidate, rows }) => ({ candidate, entries: match(rows) }))
      .filter(countOf)
      .sort((a, b) => countOf(b) - countOf(a));
    for (const showing of showings.filter((one) => 2 * countOf(one) >= countOf(showings[0] ?? one))) {
      const declared = asDeclared(showing.candidate.table ? [showing] : completed(showing, showings), list);
      if (declared && !replaced.has(showing.candidate)) replaced.set(showing.candidate, declared);
    }
  }
  return candidates.map((candidate) => replaced.get(candidate) ?? candidate);
}

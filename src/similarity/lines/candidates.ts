import { ROLES } from '../../items/word-roles.ts';
import { stem } from '../../text/fold.ts';
import { hashText } from '../../text/hash.ts';
import { isMainWord, type LineProfile, type Term } from './profile.ts';

// A clue, its line and whether it is in the name share one number, so that a list's clues sort natively.
const CLUE_UNIT = 2 ** 22;
// A clue that would suggest more pairs than this belongs to a template, and pairing stays near linear without it.
const MAX_PAIRS_PER_CLUE = 150;
const CANDIDATES_PER_LINE = 4;
// A longer name keeps some whole word through any typo.
const MAX_WORDS_FOR_AFFIXES = 2;

/** The acronyms that the name may go by: with and without its linking words, and up to each of two phrases. */
function acronymsOf(terms: readonly Term[]): string[] {
  const acronyms: string[] = [];
  let main = '';
  let capitalised = '';
  let all = '';
  for (let place = 0, term = terms[0]; term?.word.kind === 'letters' && term.phrase < 2; term = terms[++place]) {
    const initial = term.word.text.charAt(0);
    if (place > 0 || term.role !== ROLES.link) all += initial;
    if (term.word.casing !== 'lower') capitalised += initial;
    if (term.word.class !== 'link') main += initial;
    const next = terms[place + 1];
    const isEnd = next?.phrase !== term.phrase || next.word.kind !== 'letters';
    if (isEnd && (term.phrase === 0 || main.length > 2)) acronyms.push(main, capitalised, all);
  }
  return acronyms.filter(
    (acronym, place) => acronym.length > 1 && acronym.length < 8 && acronym !== acronyms[place - 1],
  );
}

/** Hashes of what another way of writing this line would probably keep, and whether each comes from the name. */
function cluesOf({ terms, nameKey, codes, isSentence }: LineProfile): Map<number, boolean> {
  const clues = new Map<number, boolean>().set(nameKey, true);
  const mainWords = terms.filter(isMainWord);
  for (let place = 0; place < terms.length; place++) {
    const { word, role } = terms[place] as Term;
    const isNoise = role === ROLES.blurb || role === ROLES.link || (role === ROLES.figure && word.text.length !== 4);
    if (!isNoise && !clues.has(word.id)) clues.set(word.id, role.inName);
  }
  for (const code of codes) clues.set(hashText(code), true);
  if (isSentence) return clues;
  for (const acronym of acronymsOf(terms)) {
    const id = hashText(stem(acronym));
    // Two names with the same initials have nothing in common: only a written acronym makes this a lead.
    if (!clues.has(id)) clues.set(id, false);
  }
  // A typo leaves one end of a word as it was, and an abbreviation the start.
  for (const { word, dotted } of mainWords) {
    if (mainWords.length <= MAX_WORDS_FOR_AFFIXES || dotted) clues.set(word.start, true).set(word.end, true);
  }
  return clues;
}

/** The clues of every line that is not `taken`, sorted, for `candidatePairs`. */
export function listClues(items: readonly LineProfile[], taken?: Uint8Array): Clues {
  const packed: number[] = [];
  items.forEach((item, line) => {
    if (taken?.[line]) return;
    cluesOf(item).forEach((inName, clue) => {
      packed.push(clue * CLUE_UNIT + 2 * line + Number(inName));
    });
  });
  const clues = { hashes: new Int32Array(packed.length), owners: new Int32Array(packed.length) };
  const sorted = new Float64Array(packed).sort();
  for (let place = 0; place < sorted.length; place++) {
    clues.hashes[place] = (sorted[place] as number) / CLUE_UNIT;
    clues.owners[place] = (sorted[place] as number) & (CLUE_UNIT - 1);
  }
  return clues;
}

export interface Clues {
  hashes: Int32Array;
  /** Twice the line, plus 1 if the clue is in its name. */
  owners: Int32Array;
}

/** Fills `free` with the untaken owners of the clue at `from`, and returns where the next clue starts. */
function readRun({ hashes, owners }: Clues, from: number, taken: Uint8Array, free: number[]): number {
  let end = from;
  free.length = 0;
  for (; end < hashes.length && hashes[end] === hashes[from]; end++) {
    const owner = owners[end] ?? 0;
    if (!taken[owner >> 1]) free.push(owner);
  }
  return end;
}

interface VotedPair {
  a: number;
  b: number;
  votes: number;
}

function bestOfEachLine(pairs: VotedPair[], linesInA: number, linesInB: number): VotedPair[] {
  if (pairs.length <= CANDIDATES_PER_LINE) return pairs;
  const seenA = new Uint32Array(linesInA);
  const seenB = new Uint32Array(linesInB);
  const count = (seen: Uint32Array, line: number): number => {
    seen[line] = (seen[line] ?? 0) + 1;
    return seen[line];
  };
  return pairs
    .sort((x, y) => y.votes - x.votes)
    .filter(({ a, b }) => Math.min(count(seenA, a), count(seenB, b)) <= CANDIDATES_PER_LINE);
}

/** The pairs of free lines worth scoring: for each line, the few that share its rarest clues. */
export function candidatePairs(a: Clues, b: Clues, takenA: Uint8Array, takenB: Uint8Array): VotedPair[] {
  const pairs = new Map<number, VotedPair>();
  const ownersA: number[] = [];
  const ownersB: number[] = [];
  for (let atA = 0, atB = 0; atA < a.hashes.length && atB < b.hashes.length; ) {
    const difference = (a.hashes[atA] ?? 0) - (b.hashes[atB] ?? 0);
    if (difference < 0) atA++;
    else if (difference > 0) atB++;
    else {
      atA = readRun(a, atA, takenA, ownersA);
      atB = readRun(b, atB, takenB, ownersB);
      const count = ownersA.length * ownersB.length;
      if (count > MAX_PAIRS_PER_CLUE) continue;
      for (const ownerA of ownersA) {
        for (const ownerB of ownersB) {
          // What two lines share outside both names cannot make them one item.
          if (((ownerA | ownerB) & 1) === 0) continue;
          const key = (ownerA >> 1) * takenB.length + (ownerB >> 1);
          const pair = pairs.get(key) ?? { a: ownerA >> 1, b: ownerB >> 1, votes: 0 };
          pair.votes += 1 / Math.sqrt(count);
          pairs.set(key, pair);
        }
      }
    }
  }
  return bestOfEachLine([...pairs.values()], takenA.length, takenB.length);
}

import { bestSpelling } from '../analysis/best-spelling.ts';
import { readItems } from '../items/read-items.ts';
import { nameKeyOf } from '../list/corrections.ts';
import type { KeyValueReader } from '../list/key-value.ts';
import { type DetailedList, lineText } from '../list/model.ts';
import type { PairOptions } from '../similarity/options.ts';
import { pairLines } from '../similarity/pair-lines.ts';
import { prepareList } from '../similarity/prepare.ts';
import { holdsWords, searchWords } from '../storage/indexes/words.ts';
import { batchesOf, readEntries } from '../storage/records.ts';
import { groupBy, remembering, sample } from '../text/tally.ts';
import { findElsewhere } from './item-report.ts';
import { findNamesake, type ListedLine } from './item-source.ts';
import type { Wording } from './top-items.ts';

const MOST_OFFERED = 6;
// The names that most lists have turn up in a sample, so the work does not grow with the collection.
const MOST_READ = { lists: 240, lines: 20_000, listsWithName: 40 };
const LISTS_IN_STEP = 40;
const MOST_LINES_TRIED = 120;
// Words of up to this many lists get each list paired. Commoner ones get a few, and the rest counted from the index.
const HITS_PAIRED = { most: 25, few: 3 };
// A longer name is often a sentence that happens to have the words, so it comes last.
const LONGEST_NAME = 120;

export interface ItemOffer extends Wording {
  year?: number;
  /** How many lists have the item; 0 if only a checklist does. An estimate unless `isWhole`. */
  count: number;
  isWhole: boolean;
}

interface NamedLine extends ListedLine {
  name: string;
  year?: number;
}

function linesNamed(list: DetailedList, words: readonly string[]): NamedLine[] {
  const found = list.lines.flatMap((line, at) => (holdsWords(lineText(line), words) ? at : []));
  const items = found.length > 0 ? readItems(list) : [];
  return found.flatMap((line) => {
    const { name = '', year } = items[line] ?? {};
    return holdsWords(name, words) ? { list, line, name, year } : [];
  });
}

async function sampleLines(reader: KeyValueReader, slots: number[], words: readonly string[]): Promise<NamedLine[]> {
  const found: NamedLine[][] = [];
  let linesRead = 0;
  for (const batch of batchesOf(sample(slots, MOST_READ.lists), LISTS_IN_STEP)) {
    for (const { list } of await readEntries(reader, batch)) {
      const named = linesNamed(list, words);
      if (named.length > 0) found.push(named);
      linesRead += list.lines.length;
      if (found.length >= MOST_READ.listsWithName || linesRead >= MOST_READ.lines) return found.flat();
    }
  }
  return found.flat();
}

const isTyped = (name: string, words: readonly string[]): boolean => searchWords(name).join() === words.join();

const fitOf = (name: string, words: readonly string[]): number =>
  isTyped(name, words) ? 1 : -Number(name.length > LONGEST_NAME);

/** Each name's lines together, the likeliest name first. A checklist's line has the least context, so it comes last. */
function likeliestFirst(lines: readonly NamedLine[], words: readonly string[]): NamedLine[] {
  return [...groupBy(lines, ({ name }) => nameKeyOf(name))]
    .map(([name, group]) => ({ name, group, fit: fitOf(name, words) }))
    .sort((x, y) => y.fit - x.fit || y.group.length - x.group.length || x.name.length - y.name.length)
    .flatMap(({ group }) => group.sort((x, y) => Number(x.list.checklist ?? 0) - Number(y.list.checklist ?? 0)));
}

/**
 * A few items whose names have the query's words, each once however it is worded. `slots` are the lists in which the
 * library's search found the words; an item's count is over all lists.
 */
export async function searchItems(
  reader: KeyValueReader,
  { query, slots, options }: { query: string; slots: number[]; options: PairOptions },
): Promise<ItemOffer[]> {
  const words = searchWords(query);
  if (words.length === 0 || slots.length === 0) return [];
  const lines = await sampleLines(reader, slots, words);
  if (slots.length > MOST_READ.listsWithName && !lines.some(({ name }) => isTyped(name, words))) {
    // The sample may have missed "Up" among thousands of "Uppsala" and "Update".
    const namesake = await findNamesake(reader, query, options);
    if (namesake) lines.push(...linesNamed(namesake.list, words));
  }

  const isHurried = slots.length > HITS_PAIRED.most;
  const enough = isHurried ? HITS_PAIRED.few : HITS_PAIRED.most;
  const prepared = remembering((list: DetailedList) => prepareList(list, options));
  const arePaired = (x: ListedLine, y: ListedLine): boolean =>
    pairLines(prepared(x.list), prepared(y.list), options.corrections).some(
      ({ a, b, doubtful }) => a === x.line && b === y.line && !doubtful,
    );
  const offers: { source: NamedLine; hits: ListedLine[]; count: number; isWhole: boolean }[] = [];
  function isOffered(line: NamedLine): boolean {
    return offers.some(({ source, hits, isWhole }) => {
      const isNamesake = nameKeyOf(source.name) === nameKeyOf(line.name);
      const hit = [source, ...hits].find(({ list }) => list.id === line.list.id);
      // A recipe may have its butter twice, but a film and its remake are two.
      if (hit) return hit.line === line.line || (isNamesake && source.year === line.year);
      return (isNamesake && !isWhole) || arePaired(source, line);
    });
  }
  for (const line of likeliestFirst(lines, words).slice(0, MOST_LINES_TRIED)) {
    if (offers.length === MOST_OFFERED) break;
    if (isOffered(line)) continue;
    const { hits, count, isWhole } = await findElsewhere(reader, line, { options, enough, isHurried });
    offers.push({ source: line, hits: hits.filter(({ doubtful }) => !doubtful), count, isWhole });
  }
  return offers
    .map(({ source: { name, year, list, line }, count, isWhole }) => ({
      name: bestSpelling(lines.flatMap((other) => (nameKeyOf(other.name) === nameKeyOf(name) ? other.name : []))),
      year,
      id: list.id,
      line,
      count,
      isWhole,
    }))
    .sort((x, y) => fitOf(y.name, words) - fitOf(x.name, words) || y.count - x.count);
}

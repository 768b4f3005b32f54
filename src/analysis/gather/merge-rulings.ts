import { pageAddress } from '../../list/address.ts';
import { forAllLists, linesOf } from '../../list/corrections.ts';
import type { Correction, DetailedList } from '../../list/model.ts';
import { type Corrected, type Ruling, rulingsBetween } from '../../similarity/corrections/between.ts';
import { NamedLines } from '../../similarity/corrections/named-lines.ts';
import { groupBy } from '../../text/tally.ts';
import type { ItemLine, LinePair } from '../alignment.ts';

/** What the user has said of the lines of many lists, found without trying every two of the lists. */
export class MergeRulings {
  /** The corrections that hold between any two lists. */
  readonly always: Correction[];
  /** Enough joins to tie together all the lines that the user joined. */
  readonly joins: LinePair[] = [];
  readonly #lines: readonly ItemLine[][];
  readonly #lists: Corrected[];
  readonly #parted = new Map<ItemLine, Set<ItemLine>>();
  readonly #standings = new Map<ItemLine, string>();

  constructor(lists: readonly DetailedList[], lines: readonly ItemLine[][], general: readonly Correction[]) {
    // Any of the lists may carry a correction that holds for all of them.
    const carried = lists.flatMap(({ corrections = [] }) => corrections.filter(({ always }) => always));
    this.always = [...general.map(forAllLists), ...carried];
    this.#lines = lines;
    this.#lists = lists.map((list) => ({ named: new NamedLines(list), corrections: list.corrections ?? [] }));
    this.#readOwn(lists);
    this.always.forEach((correction, number) => {
      if (correction.same) this.#readGeneralJoin(correction);
      else this.#readGeneralParting(correction, number);
    });
  }

  between(a: number, b: number): Ruling[] {
    const [first, second] = [this.#lists[a], this.#lists[b]];
    if (!first || !second) return [];
    const corrections = [...first.corrections, ...first.named.concerning(this.always)];
    return rulingsBetween({ named: first.named, corrections }, second);
  }

  says(same: boolean, x: ItemLine, y: ItemLine): boolean {
    return this.between(x.list, y.list).some(
      ({ correction, linesA, linesB }) =>
        correction.same === same && linesA.includes(x.line) && linesB.includes(y.line),
    );
  }

  /** The lines that a correction on one of the two lists unpairs from this one. */
  partedFrom(line: ItemLine): Iterable<ItemLine> {
    return this.#parted.get(line) ?? [];
  }

  /** Set if a general Unpair names the line, and equal for lines that all of those treat alike. */
  standingOf(line: ItemLine): string | undefined {
    return this.#standings.get(line);
  }

  #read(first: number, second: number): void {
    const [a, b] = [Math.min(first, second), Math.max(first, second)];
    for (const { correction, linesA, linesB } of a === b ? [] : this.between(a, b)) {
      const xs = linesA.flatMap((line) => this.#lines[a]?.[line] ?? []);
      const ys = linesB.flatMap((line) => this.#lines[b]?.[line] ?? []);
      if (correction.same) {
        for (const [at, x] of xs.entries()) if (ys[at]) this.joins.push({ a: x, b: ys[at], score: 1 });
      } else {
        for (const x of xs) this.#part(x, ys);
        for (const y of ys) this.#part(y, xs);
      }
    }
  }

  #part(line: ItemLine, others: readonly ItemLine[]): void {
    const parted = this.#parted.get(line) ?? new Set();
    for (const other of others) parted.add(other);
    this.#parted.set(line, parted);
  }

  #readOwn(lists: readonly DetailedList[]): void {
    const byId = groupBy(lists.keys(), (at) => lists[at]?.id);
    const byPage = groupBy(lists.keys(), (at) => pageAddress(lists[at]?.link ?? ''));
    const concerned = ({ otherId, otherPage, always, rename }: Correction): number[] | undefined => {
      if (always || rename !== undefined) return [];
      if (otherId !== undefined) return byId.get(otherId);
      return otherPage === undefined ? [...lists.keys()] : byPage.get(pageAddress(otherPage));
    };
    lists.forEach(({ corrections = [] }, at) => {
      for (const other of new Set(corrections.flatMap((each) => concerned(each) ?? []))) this.#read(at, other);
    });
  }

  /** Each list of one name is read against the first list of the other. */
  #readGeneralJoin(correction: Correction): void {
    const holders = groupBy(this.#lists.keys(), (at) =>
      linesOf(correction)
        .map((line) => Math.sign(this.#lists[at]?.named.findAll(line).length ?? 0))
        .join(''),
    );
    const [xs = [], ys = [], both = []] = ['10', '01', '11'].map((key) => holders.get(key));
    for (const x of xs) this.#read(x, ys[0] ?? x);
    for (const y of ys) this.#read(y, xs[0] ?? y);
    // Two wordings of one name are both found in each of their lists.
    for (const each of both) this.#read(each, both[0] ?? each);
  }

  #readGeneralParting(correction: Correction, number: number): void {
    this.#lists.forEach(({ named, corrections }, list) => {
      const exceptions = corrections.some(({ same }) => same) ? list : '';
      linesOf(correction).forEach((side, turn) => {
        const worded = named.withText(side.text);
        for (const line of named.findAll(side).flatMap((place) => this.#lines[list]?.[place] ?? [])) {
          const standing = [number, turn, worded.includes(line.line), worded.length > 0, exceptions];
          this.#standings.set(line, `${this.#standings.get(line) ?? ''}${standing};`);
        }
      });
    });
  }
}

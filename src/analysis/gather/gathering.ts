import type { ItemLine, LinePair } from '../alignment.ts';
import type { MergeRulings } from './merge-rulings.ts';

/** Two lines that the verdict paired. */
export interface Link extends LinePair {
  doubtful?: true;
}

/** The lines that are one item so far. */
export interface Group {
  lines: ItemLine[];
  /** Without its repeated lines. */
  byList: Map<number, ItemLine>;
  doubtfulJoins: LinePair[];
  /** One line for each standing under the general Unpairs. */
  ruled?: Map<string, ItemLine>;
}

/** Whether the verdicts allow two groups to be one item. */
export type Agreement = (x: Group, y: Group) => boolean;

/** The lines of a list that are about one item, such as a recipe's two butters. Most lines have no entry. */
export type Twins = ReadonlyMap<ItemLine, readonly ItemLine[]>;

export const smallerFirst = (x: Group, y: Group): [Group, Group] => (x.lines.length < y.lines.length ? [x, y] : [y, x]);

/** Lines on their way into items. A group never has two lines that the user unpaired, whatever else joins them. */
export class Gathering {
  readonly #groups: Group[][];
  readonly #rulings: MergeRulings;

  constructor(lines: readonly ItemLine[][], rulings: MergeRulings) {
    this.#rulings = rulings;
    this.#groups = lines.map((own) =>
      own.map((line) => {
        const standing = rulings.standingOf(line);
        const ruled = standing === undefined ? undefined : new Map([[standing, line]]);
        return { lines: [line], byList: new Map([[line.list, line]]), doubtfulJoins: [], ruled };
      }),
    );
  }

  /** In the order of their first lines. */
  get groups(): Group[] {
    return [...new Set(this.#groups.flat())];
  }

  groupOf({ list, line }: ItemLine): Group {
    return this.#groups[list]?.[line] as Group;
  }

  areParted(x: Group, y: Group): boolean {
    const [small, large] = smallerFirst(x, y);
    for (const line of small.lines) {
      for (const other of this.#rulings.partedFrom(line)) if (this.groupOf(other) === large) return true;
    }
    if (!x.ruled || !y.ruled) return false;
    const others = [...y.ruled.values()];
    return [...x.ruled.values()].some((line) =>
      others.some((other) => line.list !== other.list && this.#rulings.says(false, line, other)),
    );
  }

  /** A list that has a line in each says that they are two items, unless those lines are `twins`. */
  shareList(x: Group, y: Group, twins?: Twins): boolean {
    const [small, large] = smallerFirst(x, y);
    return small.lines.some((line) => {
      const other = large.byList.get(line.list);
      return other !== undefined && !twins?.get(line)?.includes(other);
    });
  }

  canUnite(x: Group, y: Group, twins?: Twins): boolean {
    return x !== y && !this.shareList(x, y, twins) && !this.areParted(x, y);
  }

  /** Unites the two lines' groups if nothing stands against it, and says whether it did. */
  join({ a, b, score, doubtful }: Link, agree?: Agreement, twins?: Twins): boolean {
    const [x, y] = [this.groupOf(a), this.groupOf(b)];
    if (!this.canUnite(x, y, twins) || agree?.(x, y) === false) return false;
    const [small, large] = smallerFirst(x, y);
    for (const line of small.lines) {
      if (large.byList.has(line.list)) line.repeated = true;
      else if (!line.repeated) large.byList.set(line.list, line);
      large.lines.push(line);
      (this.#groups[line.list] as Group[])[line.line] = large;
    }
    large.doubtfulJoins.push(...small.doubtfulJoins);
    if (doubtful) large.doubtfulJoins.push(a.list < b.list ? { a, b, score } : { a: b, b: a, score });
    if (small.ruled) large.ruled = new Map([...small.ruled, ...(large.ruled ?? [])]);
    return true;
  }
}

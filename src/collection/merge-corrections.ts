import type { ItemLine } from '../analysis/alignment.ts';
import { correctionOf, nameKeyOf } from '../list/corrections.ts';
import type { Correction, DetailedList } from '../list/model.ts';
import { rulingsBetween } from '../similarity/corrections/between.ts';
import { NamedLines } from '../similarity/corrections/named-lines.ts';
import {
  type CorrectionChange,
  changeCorrections,
  type Decision,
  type ListLine,
  type StoredCorrection,
  saveDecisions,
  saveRename,
  storedRenames,
} from '../storage/corrections.ts';
import type { Store } from '../storage/store.ts';

type Lines = readonly ItemLine[];

/** Two lines that keep two rows apart: one list has both, or the user has parted them. */
export interface Obstacle {
  kind: 'oneList' | 'unpaired';
  a: ItemLine;
  b: ItemLine;
}

const everyPair = (xs: Lines, ys: Lines): [ItemLine, ItemLine][] =>
  xs.flatMap((x) => ys.map((y): [ItemLine, ItemLine] => [x, y]));

/** A recipe may call for butter twice, and its two lines are then apart only because the user split one off. */
const areOneIngredient = ([a, b]: [ItemLine, ItemLine]): boolean =>
  (a.amount ?? b.amount) !== undefined && nameKeyOf(a.name) === nameKeyOf(b.name);

/**
 * Stores what the user says of a merge's rows. A row is gone once its sources change, so each word is stored for every
 * two lines that it is about, and then holds in Compare and in any merge of some of the lists.
 */
export class MergeCorrections {
  readonly #store: Store;
  readonly #sources: NamedLines[];
  readonly #always: readonly Correction[];

  constructor(store: Store, lists: readonly DetailedList[], always: readonly Correction[]) {
    this.#store = store;
    this.#sources = lists.map((list) => new NamedLines(list));
    this.#always = always;
  }

  /** Parts the lines from all those that stay. A name given to the row stays with the row. */
  split(leaving: Lines, staying: Lines): Promise<CorrectionChange> {
    const kept = new Set(this.#renames(staying).map(({ correction }) => correction.rename));
    const dropped = this.#renames(leaving).filter(({ correction }) => kept.has(correction.rename));
    return saveDecisions(this.#store, this.#decisions(leaving, staying, false), dropped);
  }

  keepApart(a: ItemLine, b: ItemLine): Promise<CorrectionChange> {
    return saveDecisions(this.#store, this.#decisions([a], [b], false));
  }

  /** Overrules any Unpair between them, so ask `obstacle` first. */
  join(xs: Lines, ys: Lines): Promise<CorrectionChange> {
    // A line has one partner in another list. A recipe's further lines of the item follow once nothing parts them.
    const follows = (line: ItemLine, others: Lines): boolean =>
      line.repeated ?? others.some(({ list }) => list === line.list);
    const [leadingX, leadingY] = [xs.filter((x) => !follows(x, ys)), ys.filter((y) => !follows(y, xs))];
    const decisions = this.#decisions(leadingX, leadingY, true);
    const removed = everyPair(xs, ys)
      .flatMap(([a, b]) => (leadingX.includes(a) && leadingY.includes(b) ? [] : this.#unpairs(a, b)))
      .filter(({ correction }) => !correction.always);
    return decisions.length > 0
      ? saveDecisions(this.#store, decisions, removed)
      : changeCorrections(this.#store, { added: [], removed });
  }

  confirm(xs: Lines, ys: Lines): Promise<CorrectionChange> {
    return saveDecisions(this.#store, this.#decisions(xs, ys, true));
  }

  obstacle(xs: Lines, ys: Lines): Obstacle | undefined {
    const pairs = everyPair(xs, ys);
    const inOneList = pairs.filter(([a, b]) => a.list === b.list);
    const unpaired = inOneList.every(areOneIngredient) && pairs.find(([a, b]) => this.#unpairs(a, b).length > 0);
    const [a, b] = unpaired || inOneList[0] || [];
    return a && b && { kind: unpaired ? 'unpaired' : 'oneList', a, b };
  }

  /** With no name, the item goes by its sources' wording again. */
  rename(lines: Lines, name?: string): Promise<CorrectionChange> {
    return saveRename(
      this.#store,
      lines.map((line) => this.#listLine(line)),
      name,
    );
  }

  isRenamed(lines: Lines): boolean {
    return this.#renames(lines).length > 0;
  }

  #listLine({ list, line }: ItemLine): ListLine {
    return { named: this.#sources[list] as NamedLines, line };
  }

  #renames(lines: Lines): StoredCorrection[] {
    return lines.flatMap((line) => storedRenames(this.#listLine(line)));
  }

  #unpairs(a: ItemLine, b: ItemLine): StoredCorrection[] {
    const [x, y] = [this.#listLine(a).named, this.#listLine(b).named];
    const ofA = x.list.corrections ?? [];
    return rulingsBetween(
      { named: x, corrections: [...ofA, ...x.concerning(this.#always)] },
      { named: y, corrections: y.list.corrections ?? [] },
    )
      .filter(
        ({ correction, linesA, linesB }) => !correction.same && linesA.includes(a.line) && linesB.includes(b.line),
      )
      .map(({ correction }) => ({ listId: (ofA.includes(correction) ? x : y).list.id, correction }));
  }

  #decisions(xs: Lines, ys: Lines, same: boolean): Decision[] {
    return everyPair(xs, ys)
      .filter(([a, b]) => a.list !== b.list)
      .map(([a, b]) => {
        const [x, y] = [this.#listLine(a).named, this.#listLine(b).named];
        const correction = correctionOf(x.describe(a.line), y.describe(b.line), same);
        return { a: x.list, b: y.list, correction, always: false };
      });
  }
}

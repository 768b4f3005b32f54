import { correctionKey, correctionOf, isAbout, linesOf, turned } from '../../list/corrections.ts';
import type { Correction, DetailedList } from '../../list/model.ts';
import { type Ruling, rulingsBetween } from '../../similarity/corrections/between.ts';
import { NamedLines } from '../../similarity/corrections/named-lines.ts';
import type { StoredCorrection } from '../../storage/corrections.ts';

/** One decision of the user's, which each of the two lists may keep a copy of. */
export interface ShownCorrection {
  /** With `line` in the first list, and in today's words if the lines are still there. */
  correction: Correction;
  always: boolean;
  findsLines: boolean;
  copies: StoredCorrection[];
}

/** What the two lists keep about each other, and those of `always` that are in force between them. */
export function correctionsBetween(a: DetailedList, b: DetailedList, always: Correction[]): ShownCorrection[] {
  const [inA, inB] = [new NamedLines(a), new NamedLines(b)];
  const [ofA, ofB] = [
    (a.corrections ?? []).filter((each) => isAbout(each, b)),
    (b.corrections ?? []).filter((each) => isAbout(each, a)),
  ];
  const rulings = rulingsBetween({ named: inA, corrections: [...ofA, ...always] }, { named: inB, corrections: ofB });
  const rulingOf = (correction: Correction): Ruling | undefined =>
    rulings.find((each) => each.correction === correction);
  const shown = new Map<string, ShownCorrection>();
  function show(copy: StoredCorrection, asKept: Correction): void {
    const ruling = rulingOf(copy.correction);
    const [x, y] = ruling
      ? [inA.describe(ruling.linesA[0] ?? 0), inB.describe(ruling.linesB[0] ?? 0)]
      : linesOf(asKept);
    const [correction, isAlways] = [correctionOf(x, y, asKept.same), copy.listId === undefined];
    const key = `${isAlways} ${correctionKey(correction)}`;
    const copies = [...(shown.get(key)?.copies ?? []), copy];
    shown.set(key, { correction, always: isAlways, findsLines: ruling !== undefined, copies });
  }
  for (const correction of ofA) show({ listId: a.id, correction }, correction);
  for (const correction of ofB) show({ listId: b.id, correction }, turned(correction));
  for (const correction of always.filter(rulingOf)) show({ correction }, correction);
  return [...shown.values()];
}

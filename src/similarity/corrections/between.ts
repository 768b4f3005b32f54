import { type CorrectedLine, isAbout, linesOf, nameKeyOf } from '../../list/corrections.ts';
import type { Correction } from '../../list/model.ts';
import type { NamedLines } from './named-lines.ts';

/** A list with the corrections that it brings to a comparison. */
export interface Corrected {
  named: NamedLines;
  corrections: readonly Correction[];
}

/** A correction as it applies to two lists: any of `linesA` is, or is not, any of `linesB`. */
export interface Ruling {
  correction: Correction;
  linesA: number[];
  linesB: number[];
}

type Lines = [own: number[], other: number[]];

function findAlways({ same }: Correction, [x, y]: CorrectedLine[], a: NamedLines, b: NamedLines): Lines[] {
  if (!x || !y || a.findAll(x).length === 0 || b.findAll(y).length === 0) return [];
  const preferText = (list: NamedLines, line: CorrectedLine): number[] =>
    list.withText(line.text).length > 0 ? list.withText(line.text) : list.findAll(line);
  if (nameKeyOf(x.name ?? x.text) !== nameKeyOf(y.name ?? y.text)) {
    // A join with another name takes no line from a partner of its own name.
    if (same && b.findAll(x).length + a.findAll(y).length > 0) return [];
    return [[a.findAll(x), b.findAll(y)]];
  }
  const [linesA, linesB] = [preferText(a, x), preferText(b, y)];
  if (same || x.text === y.text) return [[linesA, linesB]];
  // A film that is not its remake is still itself.
  return linesA.map((line) => [[line], linesB.filter((other) => b.textAt(other) !== a.textAt(line))]);
}

function findLines(correction: Correction, keeper: NamedLines, other: NamedLines): Lines[] {
  const [x, y] = linesOf(correction);
  if (correction.always) {
    return [...findAlways(correction, [x, y], keeper, other), ...findAlways(correction, [y, x], keeper, other)];
  }
  const found: Lines[] = [[keeper.findOwn(x), other.findOwn(y)]];
  // Release 1.0 let a correction name its two lines in either order.
  if (correction.name === undefined) found.push([keeper.withText(y.text), other.withText(x.text)]);
  return found;
}

function keptBy({ named, corrections }: Corrected, other: NamedLines): Ruling[] {
  return corrections
    .filter((correction) => isAbout(correction, other.list))
    .flatMap((correction) =>
      findLines(correction, named, other).map(([linesA, linesB]) => ({ correction, linesA, linesB })),
    )
    .filter(({ linesA, linesB }) => linesA.length > 0 && linesB.length > 0);
}

/** Every correction that finds its lines in the two lists, whichever of them keeps it. Lines go by their places. */
export function findRulings(a: Corrected, b: Corrected): Ruling[] {
  const fromB = keptBy(b, a.named).map((ruling) => ({ ...ruling, linesA: ruling.linesB, linesB: ruling.linesA }));
  return [...keptBy(a, b.named), ...fromB];
}

export function overlap(x: Omit<Ruling, 'correction'>, y: Omit<Ruling, 'correction'>): boolean {
  return x.linesA.some((line) => y.linesA.includes(line)) && x.linesB.some((line) => y.linesB.includes(line));
}

/** The rulings in force: one about these two lists is an exception to one that holds always. */
export function rulingsBetween(a: Corrected, b: Corrected): Ruling[] {
  const all = findRulings(a, b);
  const own = all.filter(({ correction }) => !correction.always);
  const isOverruled = (ruling: Ruling): boolean =>
    own.some((each) => each.correction.same !== ruling.correction.same && overlap(each, ruling));
  return [...own, ...all.filter((ruling) => ruling.correction.always && !isOverruled(ruling))];
}

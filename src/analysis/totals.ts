import type { Amount } from '../items/item.ts';
import { fold, stem } from '../text/fold.ts';
import { groupBy, sum } from '../text/tally.ts';

interface Unit {
  name: string;
  kind: 'mass' | 'volume';
  system: 'metric' | 'customary';
  /** In grams or millilitres. */
  size: number;
  /** The step that a cook can measure it in. None for a unit that takes any number. */
  step?: number;
}

const OUNCE = 28.349523125;
// The US teaspoon, of which a tablespoon is 3 and a cup 48.
const TEASPOON = 4.92892159375;

/** Largest first. */
const UNITS: readonly Unit[] = [
  { name: 'kg', kind: 'mass', system: 'metric', size: 1000 },
  { name: 'g', kind: 'mass', system: 'metric', size: 1 },
  { name: 'lb', kind: 'mass', system: 'customary', size: 16 * OUNCE, step: 1 / 8 },
  { name: 'oz', kind: 'mass', system: 'customary', size: OUNCE },
  { name: 'l', kind: 'volume', system: 'metric', size: 1000 },
  { name: 'ml', kind: 'volume', system: 'metric', size: 1 },
  { name: 'cup', kind: 'volume', system: 'customary', size: 48 * TEASPOON, step: 1 / 4 },
  { name: 'tbsp', kind: 'volume', system: 'customary', size: 3 * TEASPOON, step: 1 / 2 },
  { name: 'tsp', kind: 'volume', system: 'customary', size: TEASPOON },
];
// Nobody counts out more spoons or ounces than this, so the larger unit is taken even if it comes out uneven.
const MOST_OF_SMALLER_UNIT = 16;

const unitOf = ({ unit }: Amount): Unit | undefined => UNITS.find(({ name }) => name === unit);

// The stemmer leaves short words alone, so "box" must find "boxes" here.
const singular = (word: string): string => stem(word.replace(/(?<=x|ch|sh|ss)es$/, ''));

function kindOf(amount: Amount): string {
  const words = fold(amount.unit ?? '').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return unitOf(amount)?.kind ?? `of ${words.map(singular).join(' ')}`;
}

/** Of the system that the amounts are written in, metric if they use both: the largest unit that reads well. */
function unitFor(total: number, written: readonly Unit[]): Unit | undefined {
  const system = written.some((unit) => unit.system === 'metric') ? 'metric' : 'customary';
  const units = UNITS.filter((unit) => unit.kind === written[0]?.kind && unit.system === system);
  const readsWell = (unit: Unit, at: number): boolean => {
    const count = total / unit.size;
    const steps = count / (unit.step ?? count);
    if (unit.step && written.every((each) => each === unit)) return count >= unit.step;
    if (count < 1 - 1e-9 && !(unit.step && written.includes(unit))) return false;
    return Math.abs(steps - Math.round(steps)) < 1e-6 || total / (units[at + 1]?.size ?? 1) > MOST_OF_SMALLER_UNIT;
  };
  return units.find(readsWell) ?? units.at(-1);
}

// Enough to keep every gram of a kilogram, and to lose the noise of binary fractions.
const rounded = (value: number): number => Number(value < 1 ? value.toPrecision(3) : value.toFixed(3));

function totalOf(amounts: readonly Amount[]): Amount {
  const sizeOf = (amount: Amount): number => unitOf(amount)?.size ?? 1;
  const least = sum(amounts, (amount) => amount.value * sizeOf(amount));
  const most = sum(amounts, (amount) => (amount.max ?? amount.value) * sizeOf(amount));
  const standard = unitFor(
    least,
    amounts.flatMap((amount) => unitOf(amount) ?? []),
  );
  // Of "clove" and "cloves" the longer is the plural.
  const spellings = amounts.flatMap(({ unit }) => unit ?? []).sort((a, b) => a.length - b.length);
  const unit = standard?.name ?? spellings.at(most > 1 ? -1 : 0);
  const size = standard?.size ?? 1;
  return { value: rounded(least / size), ...(most > least && { max: rounded(most / size) }), ...(unit && { unit }) };
}

/** One total for each kind of measure, in the order that they first come: mass, volume, a count, each other measure. */
export function addAmounts(amounts: readonly Amount[]): Amount[] {
  return [...groupBy(amounts, kindOf).values()].map(totalOf);
}

export function multiplied(amount: Amount, times: number): Amount {
  return { ...amount, value: amount.value * times, ...(amount.max !== undefined && { max: amount.max * times }) };
}

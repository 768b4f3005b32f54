import type { Amount } from '../../items/item.ts';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';

const FRACTIONS: [value: number, sign: string][] = [
  [0, ''],
  [1 / 8, '⅛'],
  [1 / 4, '¼'],
  [1 / 3, '⅓'],
  [3 / 8, '⅜'],
  [1 / 2, '½'],
  [5 / 8, '⅝'],
  [2 / 3, '⅔'],
  [3 / 4, '¾'],
  [7 / 8, '⅞'],
  [1, ''],
];
// Pages write a third as 0.33, and a sixteenth must not pass for nothing or for an eighth.
const NEAR_A_FRACTION = 0.012;

const METRIC = ['g', 'kg', 'ml', 'l'];
const NAMED = ['cup', 'tbsp', 'tsp'] as const;

/** For what no measuring cup or spoon holds: the smallest whole step in the unit, and the unit that takes the rest. */
const SMALLER = new Map([
  ['cup', { step: 1 / 4, unit: 'tbsp', times: 16 }],
  ['tbsp', { step: 1, unit: 'tsp', times: 3 }],
  ['lb', { step: 1, unit: 'oz', times: 16 }],
]);

/** "1½", or `undefined` for a value that is near no kitchen fraction. */
function asFraction(value: number): string | undefined {
  const whole = Math.floor(value);
  const [part, sign] = FRACTIONS.find(([each]) => Math.abs(value - whole - each) < NEAR_A_FRACTION) ?? [];
  if (part === undefined) return undefined;
  const count = whole + Math.floor(part);
  return count > 0 ? formatNumber(count) + sign : sign || undefined;
}

function formatValue(value: number, unit = ''): string {
  // Kilograms and litres keep their last gram and millilitre.
  if (METRIC.includes(unit)) return formatNumber(value, unit === 'kg' || unit === 'l' || value < 1 ? 3 : 1);
  return asFraction(value) ?? formatNumber(value, value < 0.1 ? 3 : 2);
}

function withUnit(figure: string, value: number, unit?: string): string {
  const named = NAMED.find((each) => each === unit);
  if (!named) return unit ? `${figure} ${unit}` : figure;
  return t(`measure_${named}_${value > 1 + NEAR_A_FRACTION ? 'many' : 'single'}`, { figure });
}

/** As a cook writes it: "1½ cups", "1.75 kg", "2–3 cloves", and "1 cup + 1 tbsp" in place of 1.06 cups. */
export function formatAmount({ value, max = value, unit }: Amount): string {
  if (max > value) return withUnit(`${formatValue(value, unit)}–${formatValue(max, unit)}`, max, unit);
  const smaller = SMALLER.get(unit ?? '');
  if (!smaller || value === 0 || asFraction(value)) return withUnit(formatValue(value, unit), value, unit);
  const whole = Math.floor(value / smaller.step) * smaller.step;
  const rest = formatAmount({ value: (value - whole) * smaller.times, unit: smaller.unit });
  return whole > 0 ? `${formatAmount({ value: whole, unit })} + ${rest}` : rest;
}

/** Amounts that cannot be added up: "200 g + 2 cups". */
export const formatAmounts = (amounts: readonly Amount[]): string => amounts.map(formatAmount).join(' + ');

import { type ListName, type Nameable, nameOf, nameText } from '../analysis/list-name.ts';
import { locale, t } from './i18n.ts';
import { quotable } from './plain-text.ts';

// Making a formatter costs far more than using one, and these are used for every row.
let dates: Intl.DateTimeFormat | undefined;
let percents: Intl.NumberFormat | undefined;
const numbers: Intl.NumberFormat[] = [];

export function formatDate(date: string | number): string {
  dates ??= new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' });
  return dates.format(new Date(date));
}

export function formatDateTime(date: string | number): string {
  return new Date(date).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatNumber(value: number, maximumFractionDigits = 0): string {
  numbers[maximumFractionDigits] ??= new Intl.NumberFormat(locale(), { maximumFractionDigits });
  return numbers[maximumFractionDigits].format(value);
}

export function formatPercent(share: number): string {
  percents ??= new Intl.NumberFormat(locale(), { style: 'percent' });
  return percents.format(share);
}

// Room for a page's subject and a general title after it.
const LONGEST_QUOTED_TITLE = 92;

/** A list, or its summary in the catalog, which holds its name. */
export type Titled = Nameable | ListName;

export const namePartsOf = (list: Titled): ListName => ('subject' in list ? list : nameOf(list));

/** What every screen and file calls a list. */
export const titleOf = (list: Titled): string => nameText(namePartsOf(list)) || t('untitledList');

/** The same, fit to stand inside one of our sentences. */
export const quotedTitleOf = (list: Titled): string => quotable(titleOf(list), LONGEST_QUOTED_TITLE);

export function formatBytes(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ['gigabyte', 1e9] : bytes >= 1e6 ? ['megabyte', 1e6] : ['kilobyte', 1e3];
  return (bytes / size).toLocaleString(locale(), { style: 'unit', unit, maximumFractionDigits: 1 });
}

/** A number as the user's spreadsheet reads it: their decimal mark, no grouping, and a plain minus sign. */
export function formatCell(value: number | null | undefined): string {
  if (value === null || value === undefined) return '';
  return String(Number(value.toFixed(2))).replace('.', hasDecimalComma() ? ',' : '.');
}

export const hasDecimalComma = (): boolean => formatNumber(0.5, 1).includes(',');

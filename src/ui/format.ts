import { locale, t } from './i18n.ts';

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

export function titleOf({ title, pageTitle }: { title: string; pageTitle?: string }): string {
  return title.trim() || pageTitle?.trim() || t('untitledList');
}

// A title such as "Ingredients" or "42 results" says little without its page; a longer one stands alone.
const LONGEST_VAGUE_TITLE = 24;

interface Titled {
  title: string;
  pageTitle: string;
}

export function isVague(list: Titled): boolean {
  const title = titleOf(list).toLowerCase();
  return title.length <= LONGEST_VAGUE_TITLE && list.pageTitle !== '' && !list.pageTitle.toLowerCase().includes(title);
}

/** The title, with the page's where that is needed to tell the list from others. */
export const fullTitleOf = (list: Titled): string =>
  isVague(list) ? `${titleOf(list)} · ${list.pageTitle}` : titleOf(list);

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

import { locale, t } from './i18n.ts';

export function formatDate(date: string | number): string {
  return new Date(date).toLocaleDateString(locale(), { dateStyle: 'medium' });
}

export function formatDateTime(date: string | number): string {
  return new Date(date).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatNumber(value: number, maximumFractionDigits = 0): string {
  return value.toLocaleString(locale(), { maximumFractionDigits });
}

export function formatPercent(share: number): string {
  return share.toLocaleString(locale(), { style: 'percent' });
}

export function titleOf({ title, pageTitle }: { title: string; pageTitle?: string }): string {
  return title.trim() || pageTitle?.trim() || t('untitledList');
}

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

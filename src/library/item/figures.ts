import type { Amount, Price } from '../../items/item.ts';
import { formatNumber } from '../../ui/format.ts';
import { locale } from '../../ui/i18n.ts';

export function formatAmount({ value, max, unit }: Amount): string {
  const figures = [value, max].flatMap((figure) => (figure === undefined ? [] : formatNumber(figure, 2)));
  return `${figures.join('–')} ${unit ?? ''}`.trim();
}

export function formatPrice({ value, currency }: Price): string {
  return currency ? value.toLocaleString(locale(), { style: 'currency', currency }) : formatNumber(value, 2);
}

import { plural, t } from '../../ui/i18n.ts';

/** How many lists have an item, which is an estimate unless each was looked at. */
export function inLists({ count, isWhole }: { count: number; isWhole: boolean }): string {
  if (count === 0) return t('itemInNoList');
  return isWhole ? plural('itemInLists', count) : t('itemInAboutLists', { count });
}

// The content script uses this too, so it is handed what was read and must not import the reading itself.
import type { ListColumn } from '../items/read-columns.ts';
import { COLUMN_ROLES, type ColumnRole, type Snapshot } from '../list/model.ts';
import { widthOf } from '../list/trim.ts';
import { t } from './i18n.ts';

/** The header that the page, a file or the user gave. Release 1.0 also stored its own "Field 2", which is none. */
export function givenHeader({ columns }: Snapshot, at: number): string {
  const header = columns?.[at] ?? '';
  return header === `Field ${at + 1}` || header === `Campo ${at + 1}` ? '' : header;
}

function madeUpHeader({ hints }: Snapshot, at: number, { role, label }: ListColumn = { role: 'other' }): string {
  if (role !== 'other') return t(`role_${role}`);
  return label ?? t(hints?.[at]?.cue === 'struck' ? 'oldPrice' : 'detailsColumn');
}

/** What every screen and export calls each column. A made-up header never repeats another, and is never stored. */
export function columnHeaders(list: Snapshot, read: readonly ListColumn[]): string[] {
  const width = Math.max(widthOf(list.lines), list.columns?.length ?? 0, 1);
  const given = Array.from({ length: width }, (_, at) => givenHeader(list, at));
  // A lone column holds the amount or the price as well as the name.
  if (width === 1) return [given[0] || t('item')];
  const taken = new Set(given);
  return given.map((own, at) => {
    if (own) return own;
    const base = madeUpHeader(list, at, read[at]);
    let header = base;
    for (let count = 2; taken.has(header); count++) header = `${base} ${count}`;
    taken.add(header);
    return header;
  });
}

/** The choices for what a column holds. The first leaves it to Listkin, and says what was read if that is known. */
export function roleOptions(read: ColumnRole | undefined): [role: ColumnRole | '', label: string][] {
  return [
    ['', read ? t('roleAsRead', { role: t(`role_${read}`) }) : t('roleAutomatic')],
    ...COLUMN_ROLES.map((role): [ColumnRole, string] => [role, t(`role_${role}`)]),
  ];
}

export const roleNamed = (value: string): ColumnRole | undefined => COLUMN_ROLES.find((role) => role === value);

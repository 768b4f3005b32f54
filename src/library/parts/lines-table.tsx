import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Line, Snapshot } from '../../list/model.ts';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';
import { Text, WebLink } from '../../ui/text.tsx';
import { type Column, DataTable } from './data-table.tsx';

// Past these the table would be unreadable. Editing a line, and every export, still has all of it.
const MOST_COLUMNS = 40;
const CELL_CHARACTERS = 600;

interface Props {
  list: Snapshot;
  label?: string;
  action?(line: Line, index: number): ComponentChildren;
}

export function columnName({ columns }: Snapshot, at: number): string {
  return columns?.[at] || (at === 0 ? t('item') : t('fieldNumber', { number: at + 1 }));
}

export function widthOf({ lines, columns }: Snapshot): number {
  return lines.reduce((most, { elements }) => Math.max(most, elements.length), columns?.length || 1);
}

export function LinesTable({ list, label = t('lines'), action }: Props): JSX.Element {
  const width = useMemo(() => Math.min(widthOf(list), MOST_COLUMNS), [list]);
  const isRanked = useMemo(() => list.lines.some(({ rank }) => rank !== undefined), [list]);
  const places = Array.from({ length: width }, (_, at) => at);
  const columns: Column[] = [
    ...(isRanked ? [{ header: t('rank'), kind: 'number' as const }] : []),
    ...places.map((at) => ({ header: <Text most={80}>{columnName(list, at)}</Text> })),
    ...(action ? [{ header: <span class="unseen">{t('actions')}</span>, kind: 'action' as const }] : []),
  ];
  function cells(line: Line, index: number): ComponentChildren[] {
    const linked = line.elements.findIndex((text) => text.trim() !== '');
    return [
      ...(isRanked ? [line.rank === undefined ? '' : formatNumber(line.rank, 2)] : []),
      ...places.map((at) => (
        <WebLink key={at} href={at === linked ? line.href : undefined}>
          <Text most={CELL_CHARACTERS}>{line.elements[at] ?? ''}</Text>
        </WebLink>
      )),
      ...(action ? [action(line, index)] : []),
    ];
  }
  return <DataTable label={label} columns={columns} rows={list.lines} cells={cells} />;
}

import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Line, Snapshot } from '../../list/model.ts';
import { sectionStartingAt } from '../../list/sections.ts';
import { widthOf } from '../../list/trim.ts';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';
import { Text, WebLink } from '../../ui/text.tsx';
import { type Column, DataTable } from './data-table.tsx';

// Past these the table would be unreadable. Editing a line, and every export, still has all of it.
const MOST_COLUMNS = 40;
const CHARACTERS = { inRow: 700, leastInCell: 80 };

interface Props {
  list: Snapshot;
  label?: string;
  action?(line: Line, index: number): ComponentChildren;
}

export function columnName({ columns }: Snapshot, at: number): string {
  return columns?.[at] || (at === 0 ? t('item') : t('fieldNumber', { number: at + 1 }));
}

/** The place of each column, from 0. */
export function columnsOf({ lines, columns = [] }: Snapshot): number[] {
  return Array.from({ length: Math.max(widthOf(lines), columns.length, 1) }, (_, at) => at);
}

type Row = { line: Line; index: number } | { section: string };

function rowsOf({ lines }: Snapshot): Row[] {
  return lines.flatMap((line, index) => {
    const section = sectionStartingAt(lines, index);
    return section === undefined ? { line, index } : [{ section }, { line, index }];
  });
}

const subheadingOf = (row: Row): ComponentChildren =>
  'section' in row && <Text most={CHARACTERS.inRow}>{row.section || t('noSection')}</Text>;

export function LinesTable({ list, label = t('lines'), action }: Props): JSX.Element {
  const isRanked = useMemo(() => list.lines.some(({ rank }) => rank !== undefined), [list]);
  const places = useMemo(() => columnsOf(list).slice(0, MOST_COLUMNS), [list]);
  const rows = useMemo(() => rowsOf(list), [list]);
  const columns: Column[] = [
    ...(isRanked ? [{ header: t('rank'), kind: 'number' as const }] : []),
    ...places.map((at) => ({ header: <Text most={80}>{columnName(list, at)}</Text> })),
    ...(action ? [{ header: <span class="unseen">{t('actions')}</span>, kind: 'action' as const }] : []),
  ];
  function cells(row: Row): ComponentChildren[] {
    if ('section' in row) return [];
    const { line, index } = row;
    const linked = line.elements.findIndex((text) => text.trim() !== '');
    return [
      ...(isRanked ? [line.rank === undefined ? '' : formatNumber(line.rank, 2)] : []),
      ...places.map((at) => (
        <WebLink key={at} href={at === linked ? line.href : undefined}>
          <Text most={Math.max(CHARACTERS.leastInCell, Math.round(CHARACTERS.inRow / places.length))}>
            {line.elements[at] ?? ''}
          </Text>
        </WebLink>
      )),
      ...(action ? [action(line, index)] : []),
    ];
  }
  return <DataTable label={label} columns={columns} rows={rows} cells={cells} subheading={subheadingOf} />;
}

import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { itemNames } from '../../items/read-items.ts';
import type { Line, WebList } from '../../list/model.ts';
import { sectionStartingAt } from '../../list/sections.ts';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';
import { Text, WebLink } from '../../ui/text.tsx';
import { measureColumn } from './column-measure.ts';
import { columnOrder } from './column-order.ts';
import { type Column, DataTable } from './data-table.tsx';
import { LinkedWording, OnTheWeb } from './item-link.tsx';
import { type ShownColumn, shownColumns } from './shown-columns.ts';

// Past these the table would be unreadable. Editing a line, and every export, still has all of it.
const MOST_COLUMNS = 40;
const CHARACTERS = { inRow: 700, leastInCell: 80, inName: 200 };
// Reading more would hold up the first screen. A longer list's links carry the name's whole cell, and the item's page reads it.
const MOST_LINES_NAMED = 2000;

export interface LineSort {
  by: number | 'rank';
  isDescending: boolean;
}

interface Props {
  list: WebList;
  label?: string;
  /** The list's `shownColumns`, from a caller that has them already. */
  columns?: ShownColumn[];
  /** The indexes of the lines to show. */
  order?: readonly number[];
  sort?: LineSort;
  /** Makes the headers buttons. Each goes from ascending to descending to no sort. */
  onSort?(sort?: LineSort): void;
  /** The box that starts a row. */
  tick?(index: number): ComponentChildren;
  action?(index: number): ComponentChildren;
  /** The saved list that the lines are of, or were of. With it, each name leads to its item's page. */
  id?: string;
  onOpenItem?(index: number): void;
  /** The line to point out. The page goes to it whenever `occasion` changes. */
  marked?: { line: number; occasion: unknown };
}

type Row = { line: Line; index: number } | { section: string };

function rowsOf(all: readonly Line[], order: readonly number[], hasSubheadings: boolean): Row[] {
  const lines = order.map((index) => all[index] as Line);
  return lines.flatMap((line, at) => {
    const row = { line, index: order[at] as number };
    const section = hasSubheadings ? sectionStartingAt(lines, at) : undefined;
    return section === undefined ? row : [{ section }, row];
  });
}

const subheadingOf = (row: Row): ComponentChildren =>
  'section' in row && <Text most={CHARACTERS.inRow}>{row.section || t('noSection')}</Text>;

export function LinesTable(props: Props): JSX.Element {
  const { list, label = t('lines'), columns, order, sort, onSort, tick, action, id, onOpenItem, marked } = props;
  const { lines } = list;
  const names = useMemo(
    () => (id !== undefined && lines.length <= MOST_LINES_NAMED ? itemNames(list) : []),
    [list, id],
  );
  const isRanked = useMemo(() => lines.some(({ rank }) => rank !== undefined), [lines]);
  // Sorting scatters a section's lines, so each then says which it is from.
  const hasSectionColumn = useMemo(() => sort && lines.some(({ section }) => section), [lines, !sort]);
  const fields = useMemo(() => {
    const all = columns ?? shownColumns(list);
    return columnOrder(list, all)
      .slice(0, MOST_COLUMNS)
      .flatMap((at) => (all[at] ? { ...all[at], ...measureColumn(lines, at, all[at]), at } : []));
  }, [list, columns]);
  const rows = useMemo(() => rowsOf(lines, order ?? [...lines.keys()], !sort), [lines, order, !sort]);

  function sorting(by: LineSort['by']): Pick<Column, 'sorted' | 'onSort'> {
    if (!onSort) return {};
    if (sort?.by !== by) return { onSort: () => onSort({ by, isDescending: false }) };
    return sort.isDescending
      ? { sorted: 'descending', onSort: () => onSort() }
      : { sorted: 'ascending', onSort: () => onSort({ by, isDescending: true }) };
  }
  const firstName = fields.find(({ role }) => role === 'name')?.at;
  const headers: Column[] = [
    ...(tick ? [{ header: <span class="unseen">{t('tickColumn')}</span>, kind: 'tick' as const }] : []),
    ...(isRanked ? [{ header: t('rank'), kind: 'number' as const, ...sorting('rank') }] : []),
    ...fields.map(({ header, kind, characters, at }) => ({
      header: <Text most={80}>{header}</Text>,
      kind: at === firstName ? ('name' as const) : kind,
      characters,
      ...sorting(at),
    })),
    ...(hasSectionColumn ? [{ header: t('section'), characters: 16 }] : []),
    ...(action ? [{ header: <span class="unseen">{t('actions')}</span>, kind: 'action' as const }] : []),
  ];
  const mostInCell = Math.max(CHARACTERS.leastInCell, Math.round(CHARACTERS.inRow / fields.length));

  function cells(row: Row): ComponentChildren[] {
    if ('section' in row) return [];
    const { line, index } = row;
    const filledFields = fields.filter(({ at }) => line.elements[at]?.trim());
    const filled = filledFields.map(({ at }) => at);
    const name = names[index];
    const named = filledFields.flatMap(({ role, at }) => (role === 'name' ? at : []));
    const holdsName = (at: number): boolean => name !== undefined && line.elements[at]?.includes(name) === true;
    const linked = named.find(holdsName) ?? named.at(-1) ?? filled.find(holdsName) ?? filled[0];
    function cell(at: number, most: number): JSX.Element {
      const text = line.elements[at] ?? '';
      if (at !== linked || id === undefined) {
        return (
          <WebLink key={at} href={at === linked ? line.href : undefined}>
            <Text most={most}>{text}</Text>
          </WebLink>
        );
      }
      const item = { name: name ?? text, id, line: index };
      return (
        <span key={at} class="name-cell">
          <LinkedWording {...item} text={text} most={most} onClick={() => onOpenItem?.(index)} />
          <OnTheWeb href={line.href} name={item.name} />
        </span>
      );
    }
    return [
      ...(tick ? [tick(index)] : []),
      ...(isRanked ? [line.rank === undefined ? '' : formatNumber(line.rank, 2)] : []),
      ...fields.map(({ role, at }) => cell(at, Math.max(mostInCell, role === 'name' ? CHARACTERS.inName : 0))),
      ...(hasSectionColumn
        ? [
            <Text key="section" most={CHARACTERS.leastInCell}>
              {line.section ?? ''}
            </Text>,
          ]
        : []),
      ...(action ? [action(index)] : []),
    ];
  }
  const markedRow = marked ? rows.findIndex((row) => 'index' in row && row.index === marked.line) : -1;
  return (
    <DataTable
      label={label}
      columns={headers}
      rows={rows}
      cells={cells}
      subheading={subheadingOf}
      marked={marked && { row: markedRow, occasion: marked.occasion }}
    />
  );
}

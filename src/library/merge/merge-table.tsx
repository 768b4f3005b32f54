import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { MergedItem } from '../../analysis/consensus.ts';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import { quotable } from '../../ui/plain-text.ts';
import { Text } from '../../ui/text.tsx';
import { ItemLink } from '../parts/item-link.tsx';
import { useWindow } from '../parts/use-window.ts';
import { cellContent } from './cells.tsx';
import { doubtsThatCount } from './questions.ts';
import { FEW_SOURCES, headerOf, type Sheet } from './sheet.ts';
import { byName } from './source.ts';
import { type ColumnWindow, MOST_WHOLE_COLUMNS, useColumnWindow } from './use-column-window.ts';
import { useKeptFocus } from './use-kept-focus.ts';
import { type OpenRow, rowKey } from './use-open-row.ts';
import '../parts/data-table.css';
import './merge-table.css';

// Up to here every row is in the page, whole and wrapped. Past it only those in sight are, one line each.
const MOST_WHOLE = { rows: 400, cells: 4000 };
const ROW_REM = 2.5;
const LONGEST_NAME = 160;

interface RowProps {
  sheet: Sheet;
  item: MergedItem;
  /** Among the table's rows, from 1. */
  index: number;
  isOpen?: boolean;
  columns: ColumnWindow;
  onToggle(item: MergedItem): void;
}

const sourceClass = ({ takesPart }: Sheet, at: number): string =>
  `source${at % 2 ? ' striped' : ''}${takesPart[at] ? '' : ' idle'}`;

function ItemName({ item, sheet }: Pick<RowProps, 'item' | 'sheet'>): JSX.Element {
  const wordings = byName(item.allLines);
  // A name that the user gave is in no list, so the link goes by a line.
  const line = item.allLines.find(({ name }) => name === item.name) ?? wordings[0]?.[0];
  const isDoubtful = doubtsThatCount(item, sheet.takesPart).length > 0;
  return (
    <>
      <span class="merged-name" title={quotable(item.name, LONGEST_NAME)}>
        <ItemLink name={line?.name ?? item.name} id={sheet.sources[line?.list ?? -1]?.id} line={line?.line}>
          <Text most={LONGEST_NAME}>{item.name}</Text>
        </ItemLink>
      </span>
      {isDoubtful ? (
        <span class="chip warm">{t('question_joined')}</span>
      ) : (
        wordings.length > 1 && <span class="chip">{t('namesInRow', { count: wordings.length })}</span>
      )}
    </>
  );
}

function Row({ sheet, item, index, isOpen = false, columns: [start, end], onToggle }: RowProps): JSX.Element {
  // Scrolling draws only the rows that come into sight.
  const cells = useMemo(
    () => (
      <>
        {sheet.summaries.map(({ header, cell }) => (
          <td key={header} class="summary">
            {cellContent(cell(item))}
          </td>
        ))}
        {start > 0 && <td colSpan={start} />}
        {sheet
          .cells(item)
          .slice(start, end)
          .map((cell, at) => (
            <td key={start + at} class={sourceClass(sheet, start + at)}>
              {cellContent(cell)}
            </td>
          ))}
        {end < sheet.sources.length && <td colSpan={sheet.sources.length - end} />}
      </>
    ),
    [sheet, item, start, end],
  );
  function toggle({ target }: MouseEvent): void {
    const pressed = (target as Element).closest('a, button');
    const isSelecting = !pressed && getSelection()?.isCollapsed === false;
    if (pressed?.tagName !== 'A' && !isSelecting) onToggle(item);
  }
  return (
    <tr data-row={rowKey(item)} aria-rowindex={index} onClick={toggle}>
      {sheet.layout === 'ranking' && <td class="place">{formatNumber(item.rank)}</td>}
      <th scope="row" class="merged">
        <div>
          <button
            type="button"
            class="quiet opener"
            data-row={rowKey(item)}
            aria-expanded={isOpen}
            aria-label={t('linesOfRow', { name: quotable(item.name) })}
          >
            <Icon name="chevron" />
          </button>
          <ItemName item={item} sheet={sheet} />
        </div>
      </th>
      {cells}
    </tr>
  );
}

interface RowsProps extends Pick<RowProps, 'sheet' | 'columns' | 'onToggle'> {
  from: number;
  to: number;
  firstIndex: number;
  isWindowed: boolean;
}

/** A run of closed rows. They are all of one height, so each run can have a window of its own. */
function Rows({ from, to, firstIndex, isWindowed, ...shared }: RowsProps): JSX.Element {
  const body = useRef<HTMLTableSectionElement>(null);
  const near = useWindow(body, isWindowed ? to - from : 0, ROW_REM);
  const [start, end] = isWindowed ? [near.start, near.end] : [0, to - from];
  return (
    <tbody ref={body}>
      {isWindowed && start > 0 && <tr key="before" class="spacer" style={{ height: near.before }} />}
      {shared.sheet.items.slice(from + start, from + end).map((item, at) => (
        <Row key={rowKey(item)} {...shared} item={item} index={firstIndex + start + at} />
      ))}
      {isWindowed && from + end < to && <tr key="after" class="spacer" style={{ height: near.after }} />}
    </tbody>
  );
}

interface Props {
  label: string;
  sheet: Sheet;
  open: OpenRow;
  panel(item: MergedItem): ComponentChildren;
}

export function MergeTable({ label, sheet, open: { frame, place, toggle }, panel }: Props): JSX.Element {
  const { items, sources, summaries, layout, cellKind } = sheet;
  const opened = items[place];
  const columns = useColumnWindow(frame, sources.length, cellKind);
  const isWindowed =
    sources.length > MOST_WHOLE_COLUMNS ||
    items.length > MOST_WHOLE.rows ||
    items.length * sources.length > MOST_WHOLE.cells;
  const isWide = sources.length > FEW_SOURCES;
  const lastToggled = useRef('');
  function onToggle(item: MergedItem): void {
    lastToggled.current = rowKey(item);
    toggle(item);
  }
  useKeptFocus(frame, (lost) => {
    const opener = `.opener[data-row="${lost.dataset.row ?? lastToggled.current}"]`;
    return frame.current?.querySelector<HTMLElement>(opener) ?? frame.current;
  });
  const frameClass = `card table-frame merge-frame${isWide || isWindowed ? ' bounded' : ''}`;
  const shared = { sheet, columns, onToggle };
  const classes = ['data merge-table', layout, `${cellKind}s`, isWindowed && 'windowed', isWide && 'wide'];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table
    <section ref={frame} class={frameClass} tabIndex={0} aria-label={label}>
      <table
        class={classes.filter(Boolean).join(' ')}
        style={{ '--sources': sources.length, '--summaries': summaries.length, '--row': `${ROW_REM}rem` }}
        aria-rowcount={items.length + (opened ? 2 : 1)}
      >
        <thead>
          <tr aria-rowindex={1}>
            {layout === 'ranking' && (
              <th scope="col" class="place">
                {t('rank')}
              </th>
            )}
            <th scope="col" class="merged">
              {t('item')}
            </th>
            {summaries.map(({ header }) => (
              <th key={header} scope="col" class="summary">
                {header}
              </th>
            ))}
            {sources.map((source, at) => (
              <th key={at} scope="col" class={sourceClass(sheet, at)} title={headerOf(source)}>
                {source.isBinned && <Icon name="trash" />}
                <span class="source-header">
                  <Text>{headerOf(source)}</Text>
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <Rows
          key="above"
          {...shared}
          from={0}
          to={opened ? place : items.length}
          firstIndex={2}
          isWindowed={isWindowed}
        />
        {opened && (
          <tbody key="open" class="open-row" onKeyDown={({ key }) => key === 'Escape' && onToggle(opened)}>
            <Row {...shared} item={opened} index={place + 2} isOpen />
            <tr aria-rowindex={place + 3}>
              <td class="opened" colSpan={sources.length + summaries.length + (layout === 'ranking' ? 2 : 1)}>
                {panel(opened)}
              </td>
            </tr>
          </tbody>
        )}
        {opened && (
          <Rows
            key="below"
            {...shared}
            from={place + 1}
            to={items.length}
            firstIndex={place + 4}
            isWindowed={isWindowed}
          />
        )}
      </table>
    </section>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../../ui/icon.tsx';
import { useReveal } from './use-reveal.ts';
import { useWindow } from './use-window.ts';
import './data-table.css';

// Up to here every row is in the page, whole and wrapped. Past it only those in sight are, one line each.
const MOST_WHOLE_ROWS = 400;
const ROW_REM = 2.5;
const MARKED = { class: 'marked', 'aria-current': true, tabIndex: -1 };

export interface Column {
  header: ComponentChildren;
  /**
   * `tick`, `number` and `action` columns are narrow; the others share the rest. A `figure` lines up as a number does,
   * and the `name` stays in sight when a wide table is scrolled.
   */
  kind?: 'tick' | 'number' | 'action' | 'text' | 'figure' | 'name';
  /** The length of text that it should have room for. */
  characters?: number;
  sorted?: 'ascending' | 'descending';
  /** Makes the header a button. */
  onSort?(): void;
}

function Header({ header, kind, characters, sorted, onSort }: Column): JSX.Element {
  return (
    <th class={kind} scope="col" aria-sort={sorted} style={characters ? { '--characters': characters } : undefined}>
      {onSort ? (
        <button type="button" onClick={onSort}>
          {header}
          <Icon name={sorted ? 'chevron' : 'sort'} />
        </button>
      ) : (
        header
      )}
    </th>
  );
}

interface Props<Row> {
  label: string;
  columns: Column[];
  rows: readonly Row[];
  cells(row: Row, index: number): ComponentChildren[];
  /** For a row that is a subheading across the table, its content. */
  subheading?(row: Row): ComponentChildren;
  /** The row to point out. The page goes to it whenever `occasion` changes. */
  marked?: { row: number; occasion: unknown };
}

/** A table that stays smooth at any number of rows. */
export function DataTable<Row>({ label, columns, rows, cells, subheading, marked }: Props<Row>): JSX.Element {
  const body = useRef<HTMLTableSectionElement>(null);
  const isWindowed = rows.length > MOST_WHOLE_ROWS;
  const near = useWindow(body, isWindowed ? rows.length : 0, ROW_REM);
  const [start, end] = isWindowed ? [near.start, near.end] : [0, rows.length];
  useReveal(body, marked?.row ?? -1, ROW_REM, marked?.occasion);
  function drawRow(row: Row, index: number): JSX.Element {
    const heading = subheading?.(row);
    return (
      <tr key={index} aria-rowindex={index + 2} {...(index === marked?.row && MARKED)}>
        {heading ? (
          <td class="subheading" colSpan={columns.length}>
            <h2>{heading}</h2>
          </td>
        ) : (
          cells(row, index).map((cell, at) => (
            <td key={at} class={columns[at]?.kind}>
              {cell}
            </td>
          ))
        )}
      </tr>
    );
  }
  // Preact skips an element that it has seen, so scrolling draws only the rows that come into sight.
  const drawn = useRef({ cells, rows: new Map<number, JSX.Element>() });
  const earlier = drawn.current.cells === cells ? drawn.current.rows : undefined;
  const inSight = rows
    .slice(start, end)
    .map((row, offset) => [start + offset, earlier?.get(start + offset) ?? drawRow(row, start + offset)] as const);
  drawn.current = { cells, rows: new Map(inSight) };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table
    <section class="card table-frame" tabIndex={0} aria-label={label}>
      <table
        class={isWindowed ? 'data windowed' : 'data'}
        style={{ '--columns': columns.length, '--row': `${ROW_REM}rem` }}
        aria-rowcount={rows.length + 1}
      >
        <thead>
          <tr>
            {columns.map((column, at) => (
              <Header key={at} {...column} />
            ))}
          </tr>
        </thead>
        <tbody ref={body}>
          {isWindowed && <tr key="before" class="spacer" style={{ height: near.before }} />}
          {inSight.map(([, row]) => row)}
          {isWindowed && <tr key="after" class="spacer" style={{ height: near.after }} />}
        </tbody>
      </table>
    </section>
  );
}

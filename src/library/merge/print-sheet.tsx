import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';
import { Text } from '../../ui/text.tsx';
import { cellContent } from './cells.tsx';
import { FEW_SOURCES, headerOf, type Sheet } from './sheet.ts';
import './print-sheet.css';

interface Props {
  title: string;
  sheet: Sheet;
  multipliers: readonly number[];
  /** What a checklist left out, in words. */
  note?: string;
}

function usePrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    addEventListener('beforeprint', () => setPrinting(true), stop);
    addEventListener('afterprint', () => setPrinting(false), stop);
    return () => stop.abort();
  }, []);
  return isPrinting;
}

function ShoppingList({ items, summaries: [total] }: Sheet): JSX.Element {
  return (
    <ul class="to-buy">
      {items.map((item, at) => (
        <li key={at}>
          <Text>{item.name}</Text>
          <strong>{total?.cell(item).text}</strong>
        </li>
      ))}
    </ul>
  );
}

function Table({ layout, items, sources, summaries, cells }: Sheet): JSX.Element {
  // A sheet of paper cannot be scrolled sideways.
  const fits = sources.length <= FEW_SOURCES;
  const headers = [...summaries.map(({ header }) => header), ...(fits ? sources.map(headerOf) : [])];
  return (
    <table>
      <thead>
        <tr>
          {layout === 'ranking' && <th>{t('rank')}</th>}
          <th class="printed-name">{t('item')}</th>
          {headers.map((header, at) => (
            <th key={at}>{header}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {items.map((item, place) => (
          <tr key={place}>
            {layout === 'ranking' && <td>{formatNumber(item.rank)}</td>}
            <td class="printed-name">
              <Text>{item.name}</Text>
            </td>
            {[...summaries.map(({ cell }) => cell(item)), ...(fits ? cells(item) : [])].map((cell, at) => (
              <td key={at}>{cellContent(cell)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What goes on paper in place of the view: every row, where the table holds only those in sight. */
export function PrintSheet({ title, sheet, multipliers, note }: Props): JSX.Element | null {
  if (!usePrinting()) return null;
  const names = sheet.sources.flatMap(({ label }, at) => {
    const times = multipliers[at] ?? 1;
    return sheet.takesPart[at] ? `${label}${times === 1 ? '' : ` × ${formatNumber(times, 2)}`}` : [];
  });
  return (
    <article class="print-sheet">
      <h1>
        <Text>{title}</Text>
      </h1>
      <p>
        <Text>{names.join(' · ')}</Text>
      </p>
      {sheet.layout === 'shopping' ? <ShoppingList {...sheet} /> : <Table {...sheet} />}
      {note && <p>{note}</p>}
    </article>
  );
}

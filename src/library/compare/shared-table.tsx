import type { JSX } from 'preact';
import type { Difference } from '../../analysis/difference.ts';
import type { LinePlaces } from '../../ui/correcting.ts';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';
import { PairButtons } from '../../ui/pair-buttons.tsx';
import { DataTable } from '../parts/data-table.tsx';
import { ItemCell, RankChange, type ShownLines } from './item-cell.tsx';

interface Props {
  a: ShownLines;
  b: ShownLines;
  hasRanks: boolean;
  shared: Difference['shared'];
  title: string;
  hint?: string;
  onDecide(lines: LinePlaces, same: boolean): void;
}

export function SharedTable({ a, b, shared, hasRanks, title, hint, onDecide }: Props): JSX.Element | null {
  if (shared.length === 0) return null;
  return (
    <div class="stack">
      <h2>{title}</h2>
      {hint && <p class="muted">{hint}</p>}
      <DataTable
        label={title}
        columns={[
          { header: t(hasRanks ? 'rankIn' : 'lineIn', { list: 'A' }), kind: 'number' },
          { header: t('itemIn', { list: 'A' }) },
          { header: t(hasRanks ? 'rankIn' : 'lineIn', { list: 'B' }), kind: 'number' },
          { header: t('itemIn', { list: 'B' }) },
          ...(hasRanks ? [{ header: t('change'), kind: 'number' as const }] : []),
          { header: <span class="unseen">{t('actions')}</span>, kind: 'action' },
        ]}
        rows={shared.toSorted((x, y) => x.a.rank - y.a.rank)}
        cells={(pair) => [
          formatNumber(pair.a.rank, 1),
          <ItemCell key="a" list={a} placing={pair.a} />,
          formatNumber(pair.b.rank, 1),
          <ItemCell key="b" list={b} placing={pair.b} />,
          ...(hasRanks ? [<RankChange key="change" pair={pair} />] : []),
          <PairButtons
            key="decide"
            names={[pair.a.name, pair.b.name]}
            doubtful={pair.doubtful}
            onDecide={(same) => onDecide({ a: pair.a.line, b: pair.b.line }, same)}
          />,
        ]}
      />
    </div>
  );
}

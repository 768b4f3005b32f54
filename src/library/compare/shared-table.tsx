import type { JSX } from 'preact';
import type { Difference } from '../../analysis/difference.ts';
import type { Snapshot } from '../../list/model.ts';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';
import { quotable } from '../../ui/plain-text.ts';
import { DataTable } from '../parts/data-table.tsx';
import type { Lines } from './corrections.tsx';
import { ItemCell, RankChange, textAt } from './item-cell.tsx';

interface Props {
  a: Snapshot;
  b: Snapshot;
  hasRanks: boolean;
  shared: Difference['shared'];
  onPart(lines: Lines): void;
}

export function SharedTable({ a, b, shared, hasRanks, onPart }: Props): JSX.Element | null {
  if (shared.length === 0) return null;
  return (
    <div class="stack">
      <h2>{t('inBoth', { count: shared.length })}</h2>
      <DataTable
        label={t('inBoth', { count: shared.length })}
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
          <button
            key="part"
            type="button"
            class="quiet"
            aria-label={t('partItems', { a: quotable(pair.a.name), b: quotable(pair.b.name) })}
            onClick={() => onPart({ line: textAt(a, pair.a), other: textAt(b, pair.b) })}
          >
            {t('part')}
          </button>,
        ]}
      />
    </div>
  );
}

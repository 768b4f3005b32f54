import type { ComponentChildren, JSX } from 'preact';
import type { Placing } from '../../analysis/difference.ts';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';
import { DataTable } from '../parts/data-table.tsx';

interface Props {
  title: string;
  placings: Placing[];
  item(placing: Placing): ComponentChildren;
}

/** Some items of one list, under a heading. */
export function PlacingTable({ title, placings, item }: Props): JSX.Element {
  return (
    <div class="stack">
      <h2>{title}</h2>
      {placings.length === 0 ? (
        <p class="muted">{t('noItems')}</p>
      ) : (
        <DataTable
          label={title}
          columns={[{ header: t('rank'), kind: 'number' }, { header: t('item') }]}
          rows={placings.toSorted((x, y) => x.rank - y.rank)}
          cells={(placing) => [formatNumber(placing.rank, 1), item(placing)]}
        />
      )}
    </div>
  );
}

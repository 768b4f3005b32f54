import type { JSX } from 'preact';
import type { METHODS, MergedItem } from '../../analysis/consensus.ts';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';
import { Text, WebLink } from '../../ui/text.tsx';
import { DataTable } from '../parts/data-table.tsx';

interface Props {
  items: MergedItem[];
  labels: string[];
  method: (typeof METHODS)[number];
}

export function ConsensusTable({ items, labels, method }: Props): JSX.Element {
  const best = items[0]?.score || 1;
  const sourceHeader = (label: string): JSX.Element => (
    <span class="source-header" title={label}>
      <Text>{label}</Text>
    </span>
  );
  return (
    <DataTable
      label={t('consensus')}
      columns={[
        { header: t('rank'), kind: 'number' },
        { header: t('item') },
        { header: t(`unit_${method}`), kind: 'number' },
        ...labels.map((label) => ({ header: sourceHeader(label), kind: 'number' as const })),
      ]}
      rows={items}
      cells={({ rank, name, score, ranks, href }) => [
        formatNumber(rank),
        <strong key="name" class="merged-name">
          <WebLink href={href}>
            <Text most={160}>{name}</Text>
          </WebLink>
        </strong>,
        <span key="score" class="points" style={{ '--share': score / best }}>
          {formatNumber(score, 2)}
        </span>,
        ...ranks.map((each, at) =>
          each === null ? (
            <span key={at} class="muted" role="img" aria-label={t('absent')}>
              –
            </span>
          ) : (
            formatNumber(each, 1)
          ),
        ),
      ]}
    />
  );
}

import type { JSX } from 'preact';
import type { Difference, Placing } from '../../analysis/difference.ts';
import type { Snapshot } from '../../list/model.ts';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';
import { Text } from '../../ui/text.tsx';
import { LinkedWording } from '../parts/item-link.tsx';
import { trendOf } from './slope-chart.tsx';

/** Lines, with the id of the saved list or draft that they are of. */
export type ShownLines = Snapshot & { id?: string };

/** An item's name, then the rest of its line, which is what tells a wrong pair from a right one. */
export function ItemCell({ list, placing }: { list: ShownLines; placing: Placing }): JSX.Element {
  const elements = list.lines[placing.line]?.elements ?? [];
  const holder = elements.find((text) => text.includes(placing.name));
  const rest = elements.filter((text) => text && text !== holder).join(' · ');
  return (
    <>
      <LinkedWording name={placing.name} id={list.id} line={placing.line} text={holder ?? placing.name} most={120} />{' '}
      <span class="muted rest">
        <Text most={60}>{rest}</Text>
      </span>
    </>
  );
}

export function RankChange({ pair }: { pair: Difference['shared'][number] }): JSX.Element {
  const trend = trendOf(pair);
  const places = formatNumber(Math.abs(pair.a.rank - pair.b.rank), 1);
  return (
    <span class={`trend ${trend}`} role="img" aria-label={t(`trend_${trend}`, { places })}>
      {{ up: `▲ ${places}`, down: `▼ ${places}`, level: '=' }[trend]}
    </span>
  );
}

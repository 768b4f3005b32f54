import type { JSX } from 'preact';
import type { ItemReport } from '../../collection/item-report.ts';
import type { ListedLine } from '../../collection/item-source.ts';
import { lineText } from '../../list/model.ts';
import { t } from '../../ui/i18n.ts';
import { PairButtons } from '../../ui/pair-buttons.tsx';
import { LineWording, ListAtLine } from './sightings.tsx';

interface Props {
  report: ItemReport;
  onDecide(hit: ListedLine, same: boolean): void;
}

/** The checklists that have an item. */
export function ItemTicks({ report: { checklists, source }, onDecide }: Props): JSX.Element | null {
  const ticks = checklists.flatMap(({ list, tick }) => (tick ? { list, ...tick } : []));
  if (ticks.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t('itemTicks')}</h2>
      <ul class="card item-ticks">
        {ticks.map(({ doubtful, ...hit }) => (
          <li key={hit.list.id}>
            <strong>
              <ListAtLine {...hit} />
            </strong>
            <p>
              <LineWording {...hit} />
            </p>
            {doubtful && (
              <PairButtons
                names={[source.item.name, lineText(hit.list.lines[hit.line] ?? { elements: [] })]}
                doubtful
                onDecide={(same) => onDecide(hit, same)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

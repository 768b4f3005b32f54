import type { JSX } from 'preact';
import type { Summary } from '../../storage/indexes/catalog.ts';
import { withIndexes } from '../../storage/rebuild.ts';
import { pairOptionsOf } from '../../storage/settings.ts';
import { ErrorNotice } from '../../ui/feedback.tsx';
import { t } from '../../ui/i18n.ts';
import { quotable } from '../../ui/plain-text.ts';
import { keptThread } from '../../ui/tasks/run.ts';
import { Text } from '../../ui/text.tsx';
import { useWork } from '../../ui/use-work.ts';
import { inLists } from '../item/in-lists.ts';
import { ItemLink } from '../parts/item-link.tsx';
import { useLibrary } from '../shell/library.ts';

const runSearch = keptThread();

/** The items that a search finds. Their row has its height from the start, so that no list moves under the pointer. */
export function ItemOffers({ query, found }: { query: string; found: Summary[] }): JSX.Element {
  const { store, settings } = useLibrary();
  const options = pairOptionsOf(settings);
  const offers = useWork(
    async ({ signal }) => {
      const input = { query, slots: found.map(({ slot }) => slot), options };
      return input.slots.length === 0
        ? []
        : withIndexes(store, () => runSearch(store, 'searchItems', input, { signal }));
    },
    [query, found, JSON.stringify(options)],
  );
  if (offers.status === 'failed') return <ErrorNotice error={offers.error} />;
  const items = offers.value ?? [];
  return (
    <section class="item-offers" aria-label={t('itemsFound')} aria-busy={offers.status === 'running'}>
      {items.length === 0 ? (
        <p class="muted">{t(offers.status === 'running' ? 'findingItems' : 'noItemNamedSo')}</p>
      ) : (
        <ul>
          {items.map(({ year, count, isWhole, ...item }) => (
            <li key={`${item.id} ${item.line}`}>
              <ItemLink {...item}>
                <strong title={quotable(item.name, Infinity)}>
                  <Text>{item.name}</Text>
                </strong>
                <span class="muted">
                  {[year, count === 0 ? t('onChecklistOnly') : inLists({ count, isWhole })].filter(Boolean).join(' · ')}
                </span>
              </ItemLink>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

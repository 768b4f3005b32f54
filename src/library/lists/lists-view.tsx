import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { searchSlots } from '../../storage/indexes/word-index.ts';
import { withIndexes } from '../../storage/rebuild.ts';
import { EmptyState, WorkStatus } from '../../ui/feedback.tsx';
import { locale, t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import type { RouteOf } from '../../ui/routes.ts';
import { useWork } from '../../ui/use-work.ts';
import { useDialog } from '../parts/dialog.tsx';
import { Heading } from '../parts/heading.tsx';
import { useLibrary } from '../shell/library.ts';
import { SORTS, sortSummaries } from './arrange.ts';
import { Filters } from './filters.tsx';
import { PasteDialog } from './paste-dialog.tsx';
import { SelectionBar } from './selection-bar.tsx';
import { SummaryRows } from './summary-rows.tsx';
import { Welcome } from './welcome.tsx';
import './lists.css';

export function ListsView({ route }: { route: RouteOf<'lists' | 'bin'> }): JSX.Element {
  const { store, catalog, revision } = useLibrary();
  const { query = '', tag, site } = route;
  const isBin = route.view === 'bin';
  const sort = SORTS.find((each) => each === route.sort) ?? 'added';
  const [dialog, openDialog] = useDialog();
  const [chosen, setChosen] = useState<ReadonlySet<number>>(new Set());

  const search = useWork(
    async () => ({
      query,
      slots: query ? await withIndexes(store, ({ nextSlot }) => searchSlots(store, query, nextSlot)) : undefined,
    }),
    [query, revision],
  );
  const found = search.value?.slots;
  const here = useMemo(() => catalog.summaries.filter(({ binned }) => binned === isBin), [catalog]);
  const sorted = useMemo(() => sortSummaries(here, sort, locale()), [here, sort]);
  const shown = useMemo(() => {
    if (!found && !tag && !site) return sorted;
    return sorted.filter(
      (each) => (!found || found.has(each.slot)) && (!tag || each.tags.includes(tag)) && (!site || each.site === site),
    );
  }, [sorted, found, tag, site]);
  // Only what is in sight is acted on, so a filter never hides part of a selection.
  const selection = useMemo(
    () => (chosen.size > 0 ? shown.filter(({ slot }) => chosen.has(slot)) : []),
    [shown, chosen],
  );

  const isEmpty = catalog.isWhole && here.length === 0;
  return (
    <>
      <Heading title={t(route.view)}>
        {!isBin && (
          <button type="button" onClick={() => openDialog((props) => <PasteDialog {...props} />)}>
            <Icon name="plus" /> {t('newList')}
          </button>
        )}
      </Heading>
      {isEmpty &&
        (isBin ? <EmptyState icon="trash" title={t('emptyBinTitle')} text={t('emptyBinText')} /> : <Welcome />)}
      {!isEmpty && (
        <>
          <Filters route={route} sort={sort} summaries={here} />
          <WorkStatus work={search} label={t('working')} />
          <div class="card">
            <SelectionBar isBin={isBin} shown={shown} selection={selection} onChoose={setChosen} />
            <SummaryRows summaries={shown} query={search.value?.query ?? ''} chosen={chosen} onChoose={setChosen} />
            {catalog.isWhole && shown.length === 0 && (
              <EmptyState icon="search" title={t('noResultTitle')} text={t('noResultText')} />
            )}
          </div>
        </>
      )}
      {dialog}
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { WebList } from '../list/model.ts';
import type { Standing } from '../storage/standing.ts';
import { TickProgress } from '../ui/checklists/tick-progress.tsx';
import { ErrorNotice } from '../ui/feedback.tsx';
import { t } from '../ui/i18n.ts';
import { useJobs } from '../ui/jobs.tsx';
import { joinIds } from '../ui/routes.ts';
import type { ActivePage } from './active-page.ts';
import type { Collection } from './collection.ts';
import { ItemsView } from './items/items-view.tsx';
import { LibraryButton } from './library-link.tsx';
import { Matches } from './matches.tsx';
import { usePageTicking } from './use-page-ticking.ts';

const VIEWS = ['closestLists', 'itemsView'] as const;
export type View = (typeof VIEWS)[number];

interface TabsProps {
  view: View;
  onChoose(view: View): void;
}

interface Props extends TabsProps {
  page: ActivePage;
  index: number;
  list: WebList;
  standing: Standing | undefined;
  collection: Collection;
}

function Tabs({ view, onChoose }: TabsProps): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    const other = VIEWS.find((each) => each !== view);
    const next = { ArrowLeft: other, ArrowRight: other, Home: VIEWS[0], End: VIEWS[1] }[event.key];
    if (!next) return;
    event.preventDefault();
    onChoose(next);
    document.getElementById(`tab-${next}`)?.focus();
  }
  return (
    <div role="tablist" aria-label={t('popupViews')} onKeyDown={onKeyDown}>
      {VIEWS.map((each) => (
        <button
          key={each}
          type="button"
          role="tab"
          id={`tab-${each}`}
          aria-controls={`panel-${each}`}
          aria-selected={each === view}
          tabIndex={each === view ? 0 : -1}
          onClick={() => onChoose(each)}
        >
          {t(each)}
        </button>
      ))}
    </div>
  );
}

/** What the collection says of the page's list: its closest lists, or where each of its items stands. */
export function Results({ page, index, list, standing, collection, view, onChoose }: Props): JSX.Element {
  const [perform, jobs] = useJobs();
  // Items are not looked for until they are first asked for, and are kept from then on.
  const [wantsItems, setWantsItems] = useState(false);
  if (view === 'itemsView' && !wantsItems) setWantsItems(true);
  const [hasMatches, setHasMatches] = useState(false);
  const { hasChecklist, ticking, error } = usePageTicking({
    list,
    standing,
    collection,
    perform,
    hasMatches,
    wantsItems,
  });
  const panel = (each: View) =>
    ({ role: 'tabpanel', id: `panel-${each}`, 'aria-labelledby': `tab-${each}`, hidden: each !== view }) as const;
  return (
    <section class="stack results">
      <div class="row tabs">
        <Tabs view={view} onChoose={onChoose} />
        <LibraryButton
          list={standing?.kind === 'unchanged' ? standing.entry.list : list}
          to={(id) => ({ view: 'find', ids: joinIds([id]) })}
          class="quiet small push"
        >
          {t('findMore')}
        </LibraryButton>
      </div>
      {error !== undefined && <ErrorNotice error={error} />}
      {(hasChecklist || view === 'itemsView') && <TickProgress ticking={ticking} hasNoLines={view !== 'itemsView'} />}
      <div class="stack" {...panel('closestLists')}>
        <Matches
          list={list}
          standing={standing}
          collection={collection}
          perform={perform}
          onSearched={() => setHasMatches(true)}
        />
      </div>
      <div class="stack" {...panel('itemsView')}>
        {wantsItems && standing && <ItemsView {...{ page, index, list, standing, collection, perform, ticking }} />}
      </div>
      {jobs}
    </section>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { WebList } from '../list/model.ts';
import type { Standing } from '../storage/save.ts';
import { closestLists } from '../ui/closest-lists.ts';
import { EmptyState, WorkStatus } from '../ui/feedback.tsx';
import { plural, t } from '../ui/i18n.ts';
import { Icon } from '../ui/icon.tsx';
import { MatchCard } from '../ui/match-card.tsx';
import { joinIds } from '../ui/routes.ts';
import { useWork } from '../ui/use-work.ts';
import type { Collection } from './collection.ts';
import { LibraryButton, LibraryLink } from './library-link.tsx';

interface Props {
  list: WebList;
  standing: Standing;
  collection: Collection;
}

export function Matches({ list, standing, collection: { store, settings, state } }: Props): JSX.Element {
  const entry = standing.kind === 'new' ? undefined : standing.entry;
  // The saved copy carries the user's corrections, so the pair scores here as it does in the library.
  const saved = standing.kind === 'unchanged' ? standing.entry.list : undefined;
  const found = useWork(
    async (watch) => {
      const query = saved ?? list;
      return { query, matches: await closestLists(store, settings, { list: query, slot: entry?.slot }, watch) };
    },
    [standing],
  );

  const { query = list, matches } = found.value ?? {};
  // The benchmark reads this mark, and the one for the first render.
  useLayoutEffect(() => void (matches && performance.mark('matches')), [matches]);
  const others = (state?.liveLists ?? Infinity) - (entry ? 1 : 0);
  return (
    <section class="stack" aria-labelledby="closest">
      <div class="row">
        <h2 class="eyebrow" id="closest">
          {t('closestLists')}
        </h2>
        <LibraryButton list={query} to={(id) => ({ view: 'find', ids: joinIds([id]) })} class="quiet small push">
          {t('findMore')}
        </LibraryButton>
      </div>
      <p class="unseen" role="status">
        {matches && plural('matchCount', matches.length)}
      </p>
      <WorkStatus work={found} label={t('comparingLists')} />
      {matches?.length === 0 &&
        (others > 0 ? (
          <EmptyState icon="search" title={t('noMatchTitle')} text={t('noMatchText')} />
        ) : (
          <EmptyState
            icon="bookmark"
            title={t(entry ? 'firstListTitle' : 'nothingSavedTitle')}
            text={t(entry ? 'firstListText' : 'nothingSavedText')}
          />
        ))}
      {matches?.map((match) => (
        <MatchCard key={match.slot} query={query} match={match} pairsAreItems={settings.matching.profile !== 'thesis'}>
          <LibraryButton list={query} to={(a) => ({ view: 'compare', a, b: match.list.id })}>
            <Icon name="compare" /> {t('compare')}
          </LibraryButton>
          <LibraryLink to={{ view: 'list', id: match.list.id }} class="button quiet">
            {t('openInLibrary')}
          </LibraryLink>
        </MatchCard>
      ))}
    </section>
  );
}

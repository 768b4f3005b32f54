import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { SavedList } from '../../list/model.ts';
import { TickBox } from '../../ui/checklists/tick-box.tsx';
import { TickProgress } from '../../ui/checklists/tick-progress.tsx';
import { EmptyState, ErrorNotice } from '../../ui/feedback.tsx';
import { locale, plural, t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import { quotable } from '../../ui/plain-text.ts';
import { lineRoute, type RouteOf } from '../../ui/routes.ts';
import { type LineSort, LinesTable } from '../parts/lines-table.tsx';
import type { ShownColumn } from '../parts/shown-columns.ts';
import { adjust } from '../shell/router.ts';
import { useMarkedLine } from './marked-line.ts';
import { lineSearch } from './search-lines.ts';
import { parseSort, sortField, sortLines } from './sort-lines.ts';
import { useListTicking } from './use-list-ticking.ts';

interface Props {
  list: SavedList;
  columns: ShownColumn[];
  route: RouteOf<'list'>;
  /** Takes the line's place in the saved list, whatever its place on the screen. */
  onEdit(index: number): void;
  /** Shown at the end of the search box's row. */
  children?: ComponentChildren;
}

function describeSort({ by, isDescending }: LineSort, columns: ShownColumn[]): string {
  const column = by === 'rank' ? t('rank') : quotable(columns[by]?.header ?? '');
  return t(isDescending ? 'sortedDescending' : 'sortedAscending', { column });
}

/** A saved list's lines, searched, sorted and hidden as the address says. None of these changes the list. */
export function LinesView({ list, columns, route, onEdit, children }: Props): JSX.Element {
  const { lines } = list;
  const { query = '' } = route;
  const [searchBox, status] = [useRef<HTMLInputElement>(null), useRef<HTMLParagraphElement>(null)];
  const sort = parseSort(route.sort, columns.length);
  const sorted = useMemo(
    () => (sort ? sortLines(lines, sort, columns, locale()) : [...lines.keys()]),
    [lines, columns, route.sort],
  );
  const search = useMemo(() => lineSearch(lines), [lines]);
  const found = useMemo(() => (query.trim() ? search(query) : undefined), [search, query]);
  const matching = useMemo(() => (found ? sorted.filter((index) => found[index]) : sorted), [sorted, found]);
  const { hasBoxes, ticking, error } = useListTicking(list, route);
  const order = ticking?.hidesTicked ? matching.filter((index) => !ticking.isHidden(index)) : matching;
  const marked = useMarkedLine(list, route);
  // So that Back from an item's page returns to its line.
  const keepPlace = (index: number): void => adjust({ ...route, ...lineRoute(route.id, index), find: undefined });
  const setSort = (next?: LineSort): void => adjust({ ...route, sort: sortField(next) });
  const setQuery = (next?: string): void => adjust({ ...route, query: next });

  // These take their own button away, so each hands the focus on.
  function restoreOrder(): void {
    setSort();
    status.current?.focus();
  }
  function clearSearch(): void {
    setQuery();
    searchBox.current?.focus();
  }
  function showTicked(): void {
    ticking?.hideTicked(false);
    status.current?.focus();
  }
  function addLine(): void {
    // Or the search might hide the new line.
    setQuery();
    onEdit(lines.length);
  }
  const editButton = (index: number): JSX.Element => (
    <button type="button" class="quiet" aria-label={t('editLine', { number: index + 1 })} onClick={() => onEdit(index)}>
      <Icon name="edit" />
    </button>
  );
  return (
    <>
      <search class="row lines-search">
        <input
          ref={searchBox}
          type="search"
          aria-label={t('searchInList')}
          placeholder={t('searchInList')}
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        <p ref={status} class="muted" role="status" tabIndex={-1}>
          {[
            found && plural('linesFound', lines.length, { found: matching.length }),
            sort && describeSort(sort, columns),
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {sort && (
          <button type="button" class="quiet" onClick={restoreOrder}>
            {t('savedOrder')}
          </button>
        )}
        {children}
      </search>
      {error !== undefined && <ErrorNotice error={error} />}
      {hasBoxes && lines.length > 0 && <TickProgress ticking={ticking} />}
      {lines.length === 0 && (
        <div class="card">
          <EmptyState
            icon="check"
            title={t('emptyChecklistTitle')}
            text={list.checklist ? t('emptyChecklistText') : ''}
          />
        </div>
      )}
      {matching.length > 0 && order.length === 0 && (
        <div class="card">
          <EmptyState icon="check" title={t('allTickedTitle')} text={t('allTickedText')}>
            <button type="button" onClick={showTicked}>
              {t('showTicked')}
            </button>
          </EmptyState>
        </div>
      )}
      {lines.length > 0 && matching.length === 0 && (
        <div class="card">
          <EmptyState icon="search" title={t('noLineFound', { query: quotable(query) })} text={t('noLineFoundText')}>
            <button type="button" onClick={clearSearch}>
              {t('showAllLines')}
            </button>
          </EmptyState>
        </div>
      )}
      {order.length > 0 && (
        <LinesTable
          list={list}
          columns={columns}
          order={order}
          sort={sort}
          onSort={setSort}
          tick={hasBoxes ? (index) => <TickBox ticking={ticking} line={index} /> : undefined}
          action={editButton}
          id={route.id}
          onOpenItem={keepPlace}
          marked={marked === undefined ? undefined : { line: marked, occasion: route.line ?? route.find }}
        />
      )}
      <p>
        <button type="button" class="quiet" onClick={addLine}>
          <Icon name="plus" /> {t('addLine')}
        </button>
      </p>
    </>
  );
}

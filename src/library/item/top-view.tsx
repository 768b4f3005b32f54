import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MOST_TOP_ITEMS, type TopItem, type TopItems } from '../../collection/top-items.ts';
import type { WebList } from '../../list/model.ts';
import { addList } from '../../storage/edit.ts';
import { EmptyState, WorkStatus } from '../../ui/feedback.tsx';
import { formatNumber } from '../../ui/format.ts';
import { plural, t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import { quotable } from '../../ui/plain-text.ts';
import { hashOf, type RouteOf, splitIds } from '../../ui/routes.ts';
import { Filters } from '../lists/filters.tsx';
import { useFiltered } from '../lists/use-filtered.ts';
import { Dialog, type DialogProps, textOf, useDialog } from '../parts/dialog.tsx';
import { Field, Select } from '../parts/field.tsx';
import { Heading } from '../parts/heading.tsx';
import { useLibrary } from '../shell/library.ts';
import { adjust, go } from '../shell/router.ts';
import { ExportButton } from '../transfer/export-button.tsx';
import { oneListSource } from '../transfer/export-source.ts';
import { TopRows } from './top-rows.tsx';
import { useTopItems } from './use-top-items.ts';
import './item.css';

const LENGTHS = [25, 100, MOST_TOP_ITEMS];

function topAsList(title: string, items: TopItem[], counted: number): WebList {
  return {
    link: '',
    pageTitle: '',
    paragraph: '',
    title,
    columns: [t('item'), t('lists')],
    hints: [{ role: 'name' }, { role: 'other' }],
    lines: items.map(({ rank, name, mentions, href }) => ({
      rank,
      elements: [name, t('inSomeLists', { mentions, counted })],
      ...(href && { href }),
    })),
  };
}

function describeCount({ counted, copies, leftOut }: TopItems): string {
  const sentences = [
    plural('countedOverLists', counted),
    copies > 0 && plural('copiesNotCounted', copies),
    leftOut > 0 && plural('listsLeftOut', leftOut),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function TopView({ route }: { route: RouteOf<'top'> }): JSX.Element {
  const { store, catalog } = useLibrary();
  const { query = '', tag, site, ids } = route;
  const [dialog, openDialog] = useDialog();
  const here = useMemo(() => {
    const chosen = ids ? new Set(splitIds(ids)) : undefined;
    return catalog.summaries.filter(({ id, binned, checklist }) => !binned && !checklist && chosen?.has(id) !== false);
  }, [catalog, ids]);
  const { shown, search } = useFiltered(here, route);
  const scope = hashOf({ view: 'top', query, tag, site, ids });
  const { top, work, recount } = useTopItems(
    scope,
    catalog.isWhole && search.value?.query === query ? shown : undefined,
  );
  const length = LENGTHS.find((each) => String(each) === route.length) ?? LENGTHS[0];
  const items = top?.items.slice(0, length) ?? [];
  const about = [route.name, query.trim(), tag, site].filter(Boolean).join(', ');
  const title = about ? t('topItemsOf', { about: quotable(about) }) : t('yourTopItems');
  const asList = (named: string): WebList => topAsList(named, items, top?.counted ?? 0);

  async function save(fields: FormData): Promise<void> {
    go({ view: 'list', id: await addList(store, asList(textOf(fields, 'title').trim()), 'merged') });
  }
  const saveDialog = (props: DialogProps): JSX.Element => (
    <Dialog {...props} title={t('saveAsList')} action={t('saveList')} onSubmit={save}>
      <Field label={t('title')}>
        <input name="title" defaultValue={title} autocomplete="off" required />
      </Field>
    </Dialog>
  );
  return (
    <>
      <Heading title={title}>
        {recount && (
          <button type="button" class="primary" onClick={recount}>
            {t('recount')}
          </button>
        )}
        <button type="button" disabled={items.length === 0} onClick={() => openDialog(saveDialog)}>
          <Icon name="bookmark" /> {t('saveAsList')}
        </button>
        {items.length > 0 && <ExportButton source={() => oneListSource(asList(title))} />}
      </Heading>
      <Filters route={route} summaries={here}>
        <Select
          label={t('topLength')}
          value={String(length)}
          options={LENGTHS.map((each) => [String(each), formatNumber(each)] as const)}
          onChange={(value) => adjust({ ...route, length: value })}
        />
      </Filters>
      <WorkStatus work={search} label={t('working')} />
      {work && <WorkStatus work={work} label={t('countingItems')} />}
      <p class="muted" role="status">
        {top && describeCount(top)} {recount && t('countIsBehind')}
      </p>
      {top && items.length > 0 && <TopRows items={items} counted={top.counted} />}
      {top?.items.length === 0 && <EmptyState icon="top" title={t('noTopTitle')} text={t('noTopText')} />}
      {items.length > 0 && <p class="muted narrow">{t('topRules')}</p>}
      {dialog}
    </>
  );
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Alignment, countVotes, KEEPS, METHODS, type MergeOptions, UNRANKED } from '../../analysis/consensus.ts';
import { isRanked } from '../../analysis/ranks.ts';
import type { MergeChoices } from '../../list/merge-choices.ts';
import type { WebList } from '../../list/model.ts';
import type { PairOptions } from '../../similarity/options.ts';
import { addList } from '../../storage/edit.ts';
import { pairOptionsOf } from '../../storage/settings.ts';
import { EmptyState, WorkStatus } from '../../ui/feedback.tsx';
import { plural, t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import { quotable } from '../../ui/plain-text.ts';
import { type RouteOf, splitIds } from '../../ui/routes.ts';
import { runTask } from '../../ui/tasks/run.ts';
import { useWork } from '../../ui/use-work.ts';
import { Dialog, type DialogProps, textOf, useDialog } from '../parts/dialog.tsx';
import { Field, Select } from '../parts/field.tsx';
import { Heading } from '../parts/heading.tsx';
import { sourceLabels } from '../parts/source-labels.ts';
import { type Named, useLists } from '../parts/use-lists.ts';
import { useLibrary } from '../shell/library.ts';
import { adjust, go } from '../shell/router.ts';
import { ExportButton } from '../transfer/export-button.tsx';
import { oneListSource } from '../transfer/export-source.ts';
import { choicesOf, routeOf } from './choices.ts';
import { consensusAsList } from './consensus-list.ts';
import { ConsensusTable } from './consensus-table.tsx';
import { Sources } from './sources.tsx';
import './merge.css';

const RULES = ['points', 'missing', 'ties', 'countdowns', 'unranked', 'copies', 'items'] as const;

interface Props {
  route: RouteOf<'merge'>;
  sources: Named[];
  alignment: Alignment;
}

function optionsOf(
  choices: MergeChoices,
  lists: WebList[],
): Required<Omit<MergeOptions, keyof PairOptions | 'multipliers'>> {
  return {
    method:
      METHODS.find((each) => each === choices.method) ??
      (lists.some(({ lines }) => isRanked(lines)) ? 'borda' : 'mentions'),
    keep: KEEPS.find((each) => each === choices.keep) ?? KEEPS[0],
    unranked: UNRANKED.find((each) => each === choices.unranked) ?? UNRANKED[0],
    weights: lists.map((_, at) => choices.weights?.[at] ?? 1),
  };
}

function Merge({ route, sources, alignment }: Props): JSX.Element {
  const { store } = useLibrary();
  const [dialog, openDialog] = useDialog();
  const lists = useMemo(() => sources.map(({ list }) => list), [sources]);
  const labels = useMemo(() => sourceLabels(lists), [lists]);
  const choices = choicesOf(route);
  const choose = (changed: Partial<MergeChoices>): void => adjust(routeOf({ ...choices, ...changed }));
  const options = optionsOf(choices, lists);
  const { items, voters } = useMemo(() => countVotes(lists, alignment, options), [alignment, JSON.stringify(options)]);
  const topic = useWork(async () => (await import('../../terms/labels.ts')).nameGroup(lists), [lists]).value;
  const defaultTitle = topic ? t('consensusOf', { title: quotable(topic) }) : t('consensus');
  const asList = (title: string): WebList => consensusAsList(title, items, labels, options.method);

  async function save(fields: FormData): Promise<void> {
    go({ view: 'list', id: await addList(store, asList(textOf(fields, 'title').trim()), 'merged') });
  }
  const saveDialog = (props: DialogProps): JSX.Element => (
    <Dialog {...props} title={t('saveAsList')} action={t('saveList')} onSubmit={save}>
      <Field label={t('title')}>
        <input name="title" defaultValue={defaultTitle} autocomplete="off" required />
      </Field>
    </Dialog>
  );
  return (
    <>
      <Heading title={plural('mergeTitle', sources.length)}>
        <button type="button" disabled={items.length === 0} onClick={() => openDialog(saveDialog)}>
          <Icon name="bookmark" /> {t('saveAsList')}
        </button>
        <ExportButton source={() => oneListSource(asList(defaultTitle))} />
      </Heading>
      <div class="row merge-options">
        <Select
          label={t('method')}
          value={options.method}
          options={METHODS.map((each) => [each, t(`method_${each}`)] as const)}
          onChange={(method) => choose({ method })}
        />
        <Select
          label={t('keep')}
          value={options.keep}
          options={KEEPS.map((each) => [each, t(`keep_${each}`)] as const)}
          onChange={(keep) => choose({ keep })}
        />
        {lists.some(({ lines }) => !isRanked(lines)) && (
          <Select
            label={t('unrankedLists')}
            value={options.unranked}
            options={UNRANKED.map((each) => [each, t(`unranked_${each}`)] as const)}
            onChange={(unranked) => choose({ unranked })}
          />
        )}
        <span class="muted push" role="status">
          {plural('itemCount', items.length)}
        </span>
      </div>
      <Sources
        sources={sources}
        labels={labels}
        voters={voters}
        weights={options.weights}
        onWeights={(weights) => choose({ weights })}
      />
      {items.length > 0 ? (
        <ConsensusTable items={items} labels={labels} method={options.method} />
      ) : (
        <EmptyState icon="merge" title={t('noConsensusTitle')} text={t('noConsensusText')} />
      )}
      <section class="stack narrow rules">
        <h2>{t('howVotesCount')}</h2>
        <ul class="stack muted">
          {RULES.map((rule) => (
            <li key={rule}>{t(`rule_${rule}`)}</li>
          ))}
        </ul>
      </section>
      {dialog}
    </>
  );
}

export function MergeView({ route }: { route: RouteOf<'merge'> }): JSX.Element {
  const { store, settings } = useLibrary();
  const options = pairOptionsOf(settings);
  const found = useLists(splitIds(route.ids));
  const aligned = useWork(
    async (watch) => {
      const sources = found.value;
      return (
        sources && {
          sources,
          alignment: await runTask(store, 'alignLists', { lists: sources.map(({ list }) => list), options }, watch),
        }
      );
    },
    [found.value, JSON.stringify(options)],
  );
  if (aligned.value) return <Merge route={route} {...aligned.value} />;
  return <WorkStatus work={found.status === 'failed' ? found : aligned} label={t('merging')} />;
}

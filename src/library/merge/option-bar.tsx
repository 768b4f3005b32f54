import type { JSX } from 'preact';
import { KEEPS, METHODS, UNRANKED } from '../../analysis/consensus.ts';
import type { MergeChoices } from '../../list/merge-choices.ts';
import { quotedTitleOf } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';
import { quotable } from '../../ui/plain-text.ts';
import { Select } from '../parts/field.tsx';
import { useLibrary } from '../shell/library.ts';
import type { ViewOptions } from './options.ts';
import type { Source } from './source.ts';
import type { SourceColumn } from './source-columns.ts';

interface Props {
  sources: readonly Source[];
  options: ViewOptions;
  without: string | undefined;
  status: string;
  onChoose(changed: Partial<MergeChoices>): void;
}

function nameOf(column: SourceColumn): string {
  if (column.kind === 'header') return quotable(column.header);
  return column.kind === 'rank' ? t('rank') : t(`role_${column.kind}`);
}

/** Only the choices that mean something in the layout. */
export function OptionBar({ sources, options, without = '', status, onChoose }: Props): JSX.Element {
  const { layout, offered, column } = options;
  const checklists = useLibrary().catalog.summaries.filter(({ checklist, binned }) => checklist && !binned);
  return (
    <div class="row merge-options">
      {offered.length > 1 && (
        <Select
          label={t('shownColumn')}
          value={column.id}
          options={offered.map((each) => [each.id, nameOf(each)] as const)}
          onChange={(id) => onChoose({ column: id })}
        />
      )}
      {layout === 'ranking' && (
        <Select
          label={t('method')}
          value={options.method}
          options={METHODS.map((each) => [each, t(`method_${each}`)] as const)}
          onChange={(method) => onChoose({ method })}
        />
      )}
      {layout !== 'shopping' && (
        <Select
          label={t('keep')}
          value={options.keep}
          options={KEEPS.map((each) => [each, t(`keep_${each}`)] as const)}
          onChange={(keep) => onChoose({ keep })}
        />
      )}
      {layout === 'ranking' && sources.some(({ isRanked }) => !isRanked) && (
        <Select
          label={t('unrankedLists')}
          value={options.unranked}
          options={UNRANKED.map((each) => [each, t(`unranked_${each}`)] as const)}
          onChange={(unranked) => onChoose({ unranked })}
        />
      )}
      {checklists.length > 0 && (
        <Select
          label={t('leaveOut')}
          value={checklists.some(({ id }) => id === without) ? without : ''}
          options={[['', t('leaveOutNothing')], ...checklists.map((each) => [each.id, quotedTitleOf(each)] as const)]}
          onChange={(id) => onChoose({ without: id || undefined })}
        />
      )}
      <span class="muted push" role="status">
        {status}
      </span>
    </div>
  );
}

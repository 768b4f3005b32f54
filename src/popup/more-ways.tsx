import type { JSX } from 'preact';
import { promisedLength } from '../detection/partial.ts';
import type { WebList } from '../list/model.ts';
import { t } from '../ui/i18n.ts';
import { Icon } from '../ui/icon.tsx';
import type { ActivePage } from './active-page.ts';
import { PageButton } from './page-button.tsx';

interface Props {
  page: ActivePage;
  index: number;
}

/** A menu beside Save list. It opens over the matches, so it takes none of their room. */
export function MoreWays({ page, index }: Props): JSX.Element {
  return (
    <>
      <button
        type="button"
        class="more-ways push"
        popovertarget="more-ways"
        aria-label={t('moreWaysToSave')}
        title={t('moreWaysToSave')}
      >
        <Icon name="more" />
      </button>
      <div id="more-ways" class="card" popover="auto">
        <PageButton page={page} request="editList" index={index} class="quiet">
          <Icon name="edit" /> {t('editBeforeSaving')}
        </PageButton>
        <PageButton page={page} request="collectList" index={index} class="quiet">
          <Icon name="plus" /> {t('keepCollecting')}
        </PageButton>
        <PageButton page={page} request="pickByHand" class="quiet">
          <Icon name="pick" /> {t('pickByHand')}
        </PageButton>
      </div>
    </>
  );
}

export function PartialNotice({ page, index, list }: Props & { list: WebList }): JSX.Element | null {
  const promised = promisedLength(list);
  if (!promised) return null;
  return (
    <div class="notice row partial">
      {t('looksPartial', { count: list.lines.length, promised })}
      <PageButton page={page} request="collectList" index={index} class="small push">
        {t('keepCollecting')}
      </PageButton>
    </div>
  );
}

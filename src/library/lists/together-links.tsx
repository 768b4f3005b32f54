import type { JSX } from 'preact';
import { t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import { hashOf, joinIds } from '../../ui/routes.ts';
import { MOST_EXAMPLES } from '../find/plan.ts';

// Their ids go into the address, and each gets a column.
export const MOST_MERGED = 200;

/** The views that take several lists at once, as far as they suit this many. */
export function TogetherLinks({ ids }: { ids: string[] }): JSX.Element {
  const [a, b] = ids;
  return (
    <>
      {a !== undefined && b !== undefined && ids.length === 2 && (
        <a class="button primary" href={hashOf({ view: 'compare', a, b })}>
          <Icon name="compare" /> {t('compare')}
        </a>
      )}
      {ids.length === 1 && <span class="muted">{t('selectAnother')}</span>}
      {ids.length > MOST_MERGED && <span class="muted">{t('tooManyToMerge', { limit: MOST_MERGED })}</span>}
      {ids.length >= 2 && ids.length <= MOST_MERGED && (
        <a class={ids.length > 2 ? 'button primary' : 'button'} href={hashOf({ view: 'merge', ids: joinIds(ids) })}>
          <Icon name="merge" /> {t('merge')}
        </a>
      )}
      <a class="button" href={hashOf({ view: 'find', ids: joinIds(ids.slice(0, MOST_EXAMPLES)) })}>
        <Icon name="search" /> {t('find')}
      </a>
    </>
  );
}

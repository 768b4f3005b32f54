import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { askPage } from '../../messages/ask-page.ts';
import type { RowMark } from '../../messages/requests.ts';
import type { Finds } from '../../storage/items.ts';
import { ErrorNotice } from '../../ui/feedback.tsx';
import { plural, t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import type { ActivePage } from '../active-page.ts';
import { type Filter, sightingOf } from './sighting.ts';

interface Props {
  page: ActivePage;
  index: number;
  finds: readonly Finds[];
  filter: Filter;
}

/** The seen rows, or under the filter for new items the new ones. */
function marksOf(finds: readonly Finds[], filter: Filter): (RowMark | null)[] {
  return finds.map(sightingOf).map((mark) => ((mark === 'new') === (filter === 'new') ? mark : null));
}

function describe(marks: readonly (RowMark | null)[], filter: Filter): string {
  const count = marks.filter(Boolean).length;
  return count === 0 ? t(`noneMarked_${filter === 'new' ? 'new' : 'seen'}`) : plural('rowsMarked', count);
}

/** Only a press sends anything to the page, so its marks stay as they were then until the next. */
export function MarkOnPage({ page, index, finds, filter }: Props): JSX.Element {
  const [{ text, hasMarks, error }, setState] = useState<{ text?: string; hasMarks: boolean; error?: unknown }>({
    hasMarks: page.hasMarks,
  });
  const fail = (cause: unknown): void => setState({ hasMarks, error: cause });
  function done(said: string, isMarked: boolean): void {
    page.hasMarks = isMarked;
    setState({ text: said, hasMarks: isMarked });
  }
  async function mark(): Promise<void> {
    const marks = marksOf(finds, filter);
    if (await askPage(page.tabId, 'markRows', { index, marks })) done(describe(marks, filter), true);
    else done(t('markedListGone'), false);
  }
  async function unmark(): Promise<void> {
    await askPage(page.tabId, 'unmarkRows');
    document.getElementById('mark-on-page')?.focus();
    done(t('marksRemoved'), false);
  }
  return (
    <>
      <button type="button" id="mark-on-page" class="small push" onClick={() => mark().catch(fail)}>
        <Icon name="pick" /> {t('markOnPage')}
      </button>
      <div class={text || hasMarks ? 'row marked' : 'unseen'}>
        <span role="status">{text ?? (hasMarks && t('pageHasMarks'))}</span>
        {hasMarks && (
          <button type="button" class="quiet small push" onClick={() => unmark().catch(fail)}>
            {t('removeMarks')}
          </button>
        )}
      </div>
      {error !== undefined && <ErrorNotice error={error} />}
    </>
  );
}

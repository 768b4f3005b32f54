import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withKeptRoles } from '../../analysis/kept-columns.ts';
import { type Finding, whyNotFetchable } from '../../analysis/recheck.ts';
import { addVersion, asCaptured, listAt } from '../../analysis/versions.ts';
import { siteOf } from '../../list/address.ts';
import type { DetailedList, WebList } from '../../list/model.ts';
import { editLists } from '../../storage/edit.ts';
import { problem } from '../../storage/problems.ts';
import { WorkStatus } from '../../ui/feedback.tsx';
import { formatDate } from '../../ui/format.ts';
import { describeError, t } from '../../ui/i18n.ts';
import { ListTitle } from '../../ui/list-title.tsx';
import { hashOf } from '../../ui/routes.ts';
import { WebLink } from '../../ui/text.tsx';
import { Changes, useDifference } from '../compare/changes.tsx';
import type { Named } from '../parts/use-lists.ts';
import { useLibrary } from '../shell/library.ts';

/** `checked` is the list as it was when its page was fetched. */
export type Outcome = (Finding | { kind: 'failed'; error: unknown }) & { checked: DetailedList };

function Offer({ slot, checked, now }: { slot: number; checked: DetailedList; now: WebList }): JSX.Element {
  const { store, perform } = useLibrary();
  const [isAccepted, setIsAccepted] = useState(false);
  const found = useDifference(withKeptRoles(checked, listAt(now, asCaptured(checked))), withKeptRoles(checked, now), [
    now,
  ]);
  async function accept(): Promise<string> {
    await editLists(store, [slot], (list) => {
      if (list.savedAt !== checked.savedAt) throw problem('listChangedMeanwhile');
      return addVersion(list, now, new Date().toISOString());
    });
    setIsAccepted(true);
    return t('popup_versionAdded');
  }
  if (isAccepted) return <p class="up">{t('popup_versionAdded')}</p>;
  return (
    <>
      <p>
        <button type="button" class="primary" onClick={() => perform(accept)}>
          {t('acceptVersion')}
        </button>
      </p>
      <WorkStatus work={found} label={t('comparing')} />
      {found.value && (
        <Changes {...found.value} id={checked.id} labels={[formatDate(checked.savedAt ?? 0), t('pageNow')]} />
      )}
    </>
  );
}

function verdictOf(list: DetailedList, outcome: Outcome | undefined): string {
  const kind = whyNotFetchable(list) ?? outcome?.kind ?? 'waiting';
  return kind === 'failed'
    ? t('finding_failed', { cause: describeError(outcome?.kind === 'failed' && outcome.error) })
    : t(`finding_${kind}`);
}

export function FindingCard({ named: { id, list, slot }, outcome }: { named: Named; outcome?: Outcome }): JSX.Element {
  return (
    <div class="card panel stack">
      <div class="row">
        <h2 class="clipped">
          <a href={hashOf({ view: 'list', id })}>
            <ListTitle list={list} />
          </a>
        </h2>
        <span class="muted push">
          <WebLink href={list.link}>{siteOf(list.link)}</WebLink>
        </span>
      </div>
      <p role="status" class={outcome ? undefined : 'muted'}>
        {verdictOf(list, outcome)}
      </p>
      {outcome?.kind === 'changed' && slot !== undefined && (
        <Offer slot={slot} checked={outcome.checked} now={outcome.list} />
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isSafeToDelete } from '../../analysis/redundancy.ts';
import { binDuplicate } from '../../storage/bin-duplicate.ts';
import type { GroupMember } from '../../storage/groups.ts';
import type { Summary } from '../../storage/indexes/catalog.ts';
import { readEntries } from '../../storage/records.ts';
import type { Store } from '../../storage/store.ts';
import { quotedTitleOf, titleOf } from '../../ui/format.ts';
import { plural, t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Job } from '../../ui/jobs.tsx';
import { ListTitle } from '../../ui/list-title.tsx';
import { hashOf, joinIds } from '../../ui/routes.ts';
import { singlePress } from '../../ui/single-press.ts';
import { Text } from '../../ui/text.tsx';
import { useWork } from '../../ui/use-work.ts';
import { restoreJob } from '../lists/bin-jobs.ts';
import { TagDialog } from '../lists/tag-dialog.tsx';
import { TogetherLinks } from '../lists/together-links.tsx';
import { useDialog } from '../parts/dialog.tsx';
import { useLibrary } from '../shell/library.ts';

const SHOWN_AT_FIRST = 6;
const SHOWN_NEXT = 50;
// A group's most central lists come first, and say best what it is about.
const LISTS_NAMING = 8;

interface Props {
  group: GroupMember[];
  summaries: ReadonlyMap<number, Summary>;
}

function deleteJob(store: Store, slot: number, keptSlot: number): Job {
  return async () => {
    await binDuplicate(store, slot, keptSlot);
    return { text: plural('movedToBin', 1), undo: restoreJob(store, [slot]) };
  };
}

function MemberRow({
  member: { slot, repeats },
  summaries,
}: { member: GroupMember } & Pick<Props, 'summaries'>): JSX.Element | null {
  const { store, perform } = useLibrary();
  const [summary, other] = [summaries.get(slot), repeats && summaries.get(repeats.of)];
  if (!summary) return null;
  const losses = other && repeats?.kind === 'duplicate' ? repeats.losses.map((loss) => t(`loss_${loss}`)) : [];
  return (
    <li class="row">
      <a class="clipped" href={hashOf({ view: 'list', id: summary.id })}>
        <ListTitle list={summary} />
      </a>
      <span class="muted">{[summary.site, plural('lineCount', summary.lines)].filter(Boolean).join(' · ')}</span>
      {repeats && other && (
        <a class="chip warm push" href={hashOf({ view: 'compare', a: summary.id, b: other.id })}>
          {t(`repeats_${repeats.kind}`, { title: quotedTitleOf(other) })}
        </a>
      )}
      {isSafeToDelete(repeats) && other && (
        <button
          type="button"
          class="quiet danger"
          aria-label={t('deleteList', { title: quotedTitleOf(summary) })}
          onClick={singlePress(() => perform(deleteJob(store, slot, other.slot)))}
        >
          {t('delete')}
        </button>
      )}
      {losses.length > 0 && (
        <span class="muted losses">
          {t('differsIn', { losses: new Intl.ListFormat(t('languageCode')).format(losses) })}
        </span>
      )}
    </li>
  );
}

function useGroupName(members: Summary[]): string | undefined {
  const { store } = useLibrary();
  const slots = members.slice(0, LISTS_NAMING).map(({ slot }) => slot);
  return useWork(async () => {
    const [{ nameGroup }, entries] = await Promise.all([import('../../terms/labels.ts'), readEntries(store, slots)]);
    return nameGroup(entries.map(({ list }) => list));
  }, [slots.join()]).value;
}

export function GroupCard({ group, summaries }: Props): JSX.Element {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const [dialog, openDialog] = useDialog();
  const members = group.flatMap(({ slot }) => summaries.get(slot) ?? []);
  const name = useGroupName(members) || titleOf(members[0] ?? { subject: '', title: '' });
  const ids = members.map(({ id }) => id);
  const repeated = group.filter(({ repeats }) => repeats && summaries.has(repeats.of)).length;
  return (
    <section class="card group">
      <div class="row">
        <h2>
          <Text most={100}>{name}</Text>
        </h2>
        <span class="chip">{plural('listCount', group.length)}</span>
        {repeated > 0 && <span class="chip warm">{plural('repeatCount', repeated)}</span>}
        <div class="row push">
          <TogetherLinks ids={ids} />
          <a class="button" href={hashOf({ view: 'top', ids: joinIds(ids), name })}>
            <Icon name="top" /> {t('topOfThese')}
          </a>
          <button type="button" onClick={() => openDialog((props) => <TagDialog {...props} selection={members} />)}>
            {t('tags')}
          </button>
        </div>
      </div>
      <ul>
        {group.slice(0, shown).map((member) => (
          <MemberRow key={member.slot} member={member} summaries={summaries} />
        ))}
      </ul>
      {group.length > shown && (
        <button type="button" class="quiet" onClick={() => setShown(shown + SHOWN_NEXT)}>
          {t('showMore')}
        </button>
      )}
      {dialog}
    </section>
  );
}

import type { JSX } from 'preact';
import type { Capture } from '../list/capture.ts';
import { withIndexes } from '../storage/rebuild.ts';
import { standingOf } from '../storage/save.ts';
import { WorkStatus } from '../ui/feedback.tsx';
import { t } from '../ui/i18n.ts';
import { useWork } from '../ui/use-work.ts';
import type { Collection } from './collection.ts';
import { Matches } from './matches.tsx';
import { SaveRow } from './save-row.tsx';

export function ChosenList({ capture, collection }: { capture: Capture; collection: Collection }): JSX.Element {
  const { store } = collection;
  const standing = useWork((watch) => withIndexes(store, () => standingOf(store, capture), watch), [collection]);
  return (
    <>
      <SaveRow capture={capture} standing={standing.value} disabled={store.readOnly} />
      <WorkStatus work={standing} label={t('rebuildingIndex')} />
      {standing.value && <Matches list={capture.list} standing={standing.value} collection={collection} />}
    </>
  );
}

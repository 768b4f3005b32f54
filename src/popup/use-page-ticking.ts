import { useMemo, useState } from 'preact/hooks';
import type { WebList } from '../list/model.ts';
import { hasChecklists } from '../storage/indexes/lookups.ts';
import { withIndexes } from '../storage/rebuild.ts';
import { inPlaceOf, type Standing } from '../storage/standing.ts';
import { type Ticking, type TickView, useTicking } from '../ui/checklists/use-ticking.ts';
import type { Perform } from '../ui/jobs.tsx';
import { useWork } from '../ui/use-work.ts';
import type { Collection } from './collection.ts';

interface Props {
  list: WebList;
  standing: Standing | undefined;
  collection: Collection;
  perform: Perform;
  /** The checklists are read only after the matches have been shown, so that a long one never holds those up. */
  hasMatches: boolean;
  wantsItems: boolean;
}

/** The ticks of the page's list. `hasChecklist` is known first, in time to keep a place for the progress. */
export function usePageTicking(props: Props): { hasChecklist: boolean; ticking?: Ticking; error?: unknown } {
  const { list, standing, collection, perform, hasMatches, wantsItems } = props;
  const { store, settings } = collection;
  const hasChecklist = useWork(() => withIndexes(store, () => hasChecklists(store)), [collection]).value === true;
  const [view, onView] = useState<TickView>({});
  const own = useMemo(() => standing && (standing.kind === 'new' ? list : inPlaceOf(standing.entry, list)), [standing]);
  const wanted = wantsItems || (hasChecklist && hasMatches) ? own : undefined;
  return {
    hasChecklist,
    ...useTicking({ store, settings, revision: collection, perform, list: wanted, view, onView }),
  };
}

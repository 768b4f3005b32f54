import { useRef } from 'preact/hooks';
import type { SavedList } from '../../list/model.ts';
import { type Ticking, useTicking } from '../../ui/checklists/use-ticking.ts';
import type { RouteOf } from '../../ui/routes.ts';
import { useLibrary } from '../shell/library.ts';
import { adjust } from '../shell/router.ts';

/**
 * A saved list's ticks, as the address says to show them. A checklist has boxes only where another ticks some of it,
 * as "Watched" does "To watch": otherwise its own lines would seem to be unticked.
 */
export function useListTicking(
  list: SavedList,
  route: RouteOf<'list'>,
): { hasBoxes: boolean; ticking?: Ticking; error?: unknown } {
  const { ticking, error } = useTicking({
    ...useLibrary(),
    list,
    view: { checklist: route.checklist, hidesTicked: route.hide === 'ticked' },
    onView: ({ checklist, hidesTicked }) => adjust({ ...route, checklist, hide: hidesTicked ? 'ticked' : undefined }),
  });
  const wasTicked = useRef(false);
  wasTicked.current = ticking?.chosen !== undefined && (wasTicked.current || ticking.states.includes('ticked'));
  const hasBoxes = !list.checklist || wasTicked.current;
  return { hasBoxes, ticking: hasBoxes ? ticking : undefined, error };
}

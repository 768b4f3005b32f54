import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Finding, recheck, whyNotFetchable } from '../../analysis/recheck.ts';
import { detectLists } from '../../detection/detect.ts';
import { pageAddress } from '../../list/address.ts';
import type { WebList } from '../../list/model.ts';
import type { PairOptions } from '../../similarity/options.ts';
import { pairOptionsOf } from '../../storage/settings.ts';
import { ErrorNotice, ProgressBar, WorkStatus } from '../../ui/feedback.tsx';
import { plural, t } from '../../ui/i18n.ts';
import { type RouteOf, splitIds } from '../../ui/routes.ts';
import { Heading } from '../parts/heading.tsx';
import { type Named, useLists } from '../parts/use-lists.ts';
import { useLibrary } from '../shell/library.ts';
import { browserLoader } from '../web/browser-loader.ts';
import { askForAccess } from '../web/host-access.ts';
import { FindingCard, type Outcome } from './finding-card.tsx';

/** Fetches each page once, however many of the lists came from it. */
async function checkAll(
  lists: Named[],
  options: PairOptions,
  signal: AbortSignal,
  report: (id: string, outcome: Outcome) => void,
): Promise<void> {
  const { load } = browserLoader(
    lists.map(({ list }) => list.link),
    signal,
  );
  const pages = new Map<string, Promise<WebList[]>>();
  const listsOn = (link: string): Promise<WebList[]> => {
    const address = pageAddress(link);
    const found =
      pages.get(address) ??
      load(address).then(({ document, url }) => detectLists(document, { url }).map(({ list }) => list));
    pages.set(address, found);
    return found;
  };
  await Promise.all(
    lists.map(async ({ id, list }) => {
      const outcome = await listsOn(list.link).then(
        (pageLists): Finding => recheck(list, pageLists, options),
        (error: unknown) => ({ kind: 'failed' as const, error }),
      );
      if (!signal.aborted) report(id, { ...outcome, checked: list });
    }),
  );
}

export function RecheckView({ route }: { route: RouteOf<'changes'> }): JSX.Element {
  const { settings } = useLibrary();
  const found = useLists(splitIds(route.ids));
  const [outcomes, setOutcomes] = useState<ReadonlyMap<string, Outcome>>(new Map());
  const [{ isRunning, error }, setStatus] = useState<{ isRunning?: boolean; error?: unknown }>({});
  const run = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => run.current?.abort(), []);
  const lists = found.value ?? [];
  const fetchable = lists.filter(({ list }) => !whyNotFetchable(list));

  async function check(): Promise<void> {
    run.current = new AbortController();
    try {
      await askForAccess(fetchable.map(({ list }) => list.link));
      setOutcomes(new Map());
      setStatus({ isRunning: true });
      await checkAll(fetchable, pairOptionsOf(settings), run.current.signal, (id, outcome) =>
        setOutcomes((before) => new Map(before).set(id, outcome)),
      );
      setStatus({});
    } catch (cause) {
      setStatus({ error: cause });
    }
  }

  return (
    <>
      <Heading title={t('checkForChanges')} />
      <WorkStatus work={found} label={t('loading')} />
      {fetchable.length > 0 && (
        <div class="row">
          <button type="button" class="primary" disabled={isRunning} onClick={check}>
            {plural('checkLists', fetchable.length)}
          </button>
          <p class="muted narrow">{t('checkWhy')}</p>
        </div>
      )}
      {error !== undefined && <ErrorNotice error={error} />}
      {isRunning && (
        <ProgressBar
          label={t('checking')}
          progress={{ done: outcomes.size, total: fetchable.length }}
          onCancel={() => run.current?.abort()}
        />
      )}
      {lists.map((named) => (
        <FindingCard key={named.id} named={named} outcome={outcomes.get(named.id)} />
      ))}
    </>
  );
}

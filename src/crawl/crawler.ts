import type { ListkinError } from '../list/error.ts';
import type { Page } from '../list/model.ts';
import { cleanAddress } from './addresses.ts';
import { asListkinError, isHostTrouble, SetAside } from './failures.ts';
import type { QueuedLink } from './frontier.ts';
import { createGuard } from './guard.ts';
import { type CrawlOptions, checkOptions } from './options.ts';
import { type PageDigest, readPage } from './page-digest.ts';
import { problem } from './problems.ts';
import type { Failure, PageRelevance } from './search.ts';
import { resumeSearch, startSearch } from './start.ts';
import type { CrawlState } from './state.ts';
import { untilAborted } from './waiting.ts';

// One run puts up with this many failures, or with two for each page of its budget if that is more.
const FAILURES = { least: 100, perPage: 2 };
// While the best host is busy, another is worth a page of the budget only if its link is about as promising.
const LEAST_SHARE_OF_BEST = 0.6;

export type CrawlStep = (PageRelevance & { page: Page }) | Failure;

export interface Crawler {
  /** Goes on until the budget or the addresses run out. Aborting ends it quietly; run it again to go on. */
  run(signal?: AbortSignal): AsyncIterable<CrawlStep>;
  /** Up to date with the last step given. Addresses that are being loaded are still waiting in it. */
  state(): CrawlState;
  /** Without examples, these two follow the seeds as they are visited. */
  readonly threshold: number;
  readonly addedTerms: string[];
  /** Pages counted against `maxPages`, among them any that turned out to have been visited by another address. */
  readonly loaded: number;
}

type Arrival = { entry: QueuedLink } & ({ page: Page; digest: PageDigest } | { error: ListkinError });
type Flights = Map<string, { priority: number; arrival: Promise<Arrival> }>;

/** With a `state`, the examples are not needed again. Throws if the options or the state have the wrong form. */
export function createCrawler(options: CrawlOptions & { state?: CrawlState }): Crawler {
  checkOptions(options);
  const { seeds, maxPages, load, hostsAtOnce = 1, state } = options;
  const search = state === undefined ? startSearch(options) : resumeSearch(options, state);
  // A loader of the caller's own may have no guard.
  const guard = createGuard(seeds);
  // Steps are queued here so that a pause between two that came from one page loses neither.
  const steps: CrawlStep[] = [];

  async function fetchPage(entry: QueuedLink, signal: AbortSignal): Promise<Arrival> {
    try {
      const loaded = await load(guard(entry.url).href, signal);
      if (!loaded) throw problem('pageMissing');
      const page = { ...loaded, url: cleanAddress(loaded.url) ?? entry.url };
      return { entry, page, digest: readPage(page, search.topic.state.language) };
    } catch (error) {
      return { entry, error: asListkinError(error) };
    }
  }

  function launch(flights: Flights, setAside: SetAside, signal: AbortSignal): void {
    for (const { entry, priority } of search.candidates()) {
      if (flights.size >= hostsAtOnce || search.loaded + flights.size + 1 > maxPages) return;
      if ([...flights.values()].some((flight) => priority < LEAST_SHARE_OF_BEST * flight.priority)) return;
      if (flights.has(entry.host) || setAside.has(entry)) continue;
      flights.set(entry.host, { priority, arrival: fetchPage(entry, signal) });
    }
  }

  function receive(arrival: Arrival, setAside: SetAside): CrawlStep[] {
    const { entry } = arrival;
    if ('error' in arrival && isHostTrouble(arrival.error)) {
      return [arrival.error, setAside.noteTrouble(entry) ?? []].flat().map((error) => ({ url: entry.url, error }));
    }
    setAside.noteAnswer(entry);
    if ('error' in arrival) return [{ url: entry.url, error: arrival.error }, ...search.fail(entry)];
    const { page, digest } = arrival;
    return search.visit(entry, digest).map((step) => ('error' in step ? step : { ...step, page }));
  }

  async function* run(pause?: AbortSignal): AsyncGenerator<CrawlStep> {
    const ended = new AbortController();
    const signal = AbortSignal.any([ended.signal, pause ?? []].flat());
    const flights: Flights = new Map();
    const setAside = new SetAside();
    const maxFailures = Math.max(FAILURES.least, FAILURES.perPage * maxPages);
    let failures = 0;
    try {
      while (!signal.aborted) {
        const step = steps.shift();
        if (step) {
          yield step;
          continue;
        }
        if (failures >= maxFailures) return;
        launch(flights, setAside, signal);
        if (flights.size === 0) return;
        const first = Promise.race([...flights.values()].map(({ arrival }) => arrival));
        const arrival = await untilAborted(first, signal).catch(() => undefined);
        if (!arrival || signal.aborted) return;
        flights.delete(arrival.entry.host);
        steps.push(...receive(arrival, setAside));
        if ('error' in arrival && ++failures >= maxFailures) {
          steps.push({ url: arrival.entry.url, error: problem('tooManyFailures', { count: failures }) });
        }
      }
    } finally {
      ended.abort();
    }
  }

  return {
    run,
    state: () => search.toState(),
    get threshold() {
      return search.topic.threshold;
    },
    get addedTerms() {
      return search.topic.addedTerms;
    },
    get loaded() {
      return search.loaded;
    },
  };
}

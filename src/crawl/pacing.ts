import { bareHost } from './local-hosts.ts';
import { problem } from './problems.ts';
import { type Clock, createTurns } from './waiting.ts';

const SECOND = 1000;
const LEAST_GAP = SECOND;
// Doubles with each refusal in a row, for a site that does not say how long to wait.
const FIRST_BACK_OFF = 5 * SECOND;
const LONGEST_BACK_OFF = 600 * SECOND;
/** Someone is watching the crawl: a longer wait than this is reported, and the site left alone meanwhile. */
export const LONGEST_WAIT_SECONDS = 60;

interface HostPace {
  gap: number;
  lastEnded: number;
  busyUntil: number;
  refusals: number;
}

export interface Pacer {
  /** Runs one request when its host is free and rested. */
  inTurn<T>(url: URL, signal: AbortSignal, request: () => Promise<T>): Promise<T>;
  slowDown(url: URL, crawlDelaySeconds: number): void;
  /** Takes note of a reply, and tells whether it asks us to come back later. */
  backsOff(url: URL, response: Response): boolean;
  busyError(url: URL): Error;
}

/** Milliseconds that `Retry-After` asks for, as a number of seconds or as a date. 0 if it asks for none. */
function askedWait(headers: Headers, now: number): number {
  const asked = headers.get('retry-after')?.trim() ?? '';
  if (/^\d+(\.\d+)?$/.test(asked)) return Number(asked) * SECOND;
  // The oldest of HTTP's date forms names no zone, and is in GMT too.
  const until = Date.parse(/:\d\d \d{4}$/.test(asked) ? `${asked} GMT` : asked);
  // The server's own time, where it gives it, makes up for a clock that is wrong on either side.
  return until - (Date.parse(headers.get('date') ?? '') || now) || 0;
}

export function createPacer(clock: Clock): Pacer {
  const inTurn = createTurns();
  const paces = new Map<string, HostPace>();

  function paceOf(url: URL): HostPace {
    const pace = paces.get(bareHost(url)) ?? { gap: LEAST_GAP, lastEnded: -Infinity, busyUntil: 0, refusals: 0 };
    paces.set(bareHost(url), pace);
    return pace;
  }
  const busySeconds = (url: URL): number => Math.ceil((paceOf(url).busyUntil - clock.now()) / SECOND);
  const busyError = (url: URL): Error => problem('siteBusy', { host: url.host, seconds: busySeconds(url) });

  return {
    busyError,
    inTurn: (url, signal, request) =>
      inTurn(bareHost(url), signal, async () => {
        if (busySeconds(url) > LONGEST_WAIT_SECONDS) throw busyError(url);
        const pace = paceOf(url);
        // Asked again after each sleep: a timer can fire early, and a Crawl-delay can arrive meanwhile.
        const wait = (): number => Math.max(pace.lastEnded + pace.gap, pace.busyUntil) - clock.now();
        while (wait() > 0) await clock.sleep(wait(), signal);
        try {
          return await request();
        } finally {
          pace.lastEnded = clock.now();
        }
      }),
    slowDown(url, crawlDelaySeconds) {
      const pace = paceOf(url);
      pace.gap = Math.max(pace.gap, crawlDelaySeconds * SECOND);
    },
    backsOff(url, { status, headers }) {
      const pace = paceOf(url);
      if (status !== 429 && status !== 503) {
        pace.refusals = 0;
        return false;
      }
      const backOff = Math.min(FIRST_BACK_OFF * 2 ** pace.refusals++, LONGEST_BACK_OFF);
      const asked = askedWait(headers, clock.now());
      pace.busyUntil = clock.now() + (asked > 0 ? asked : backOff);
      return true;
    },
  };
}

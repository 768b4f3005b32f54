/** What the pauses between requests are measured with, in milliseconds. */
export interface Clock {
  now(): number;
  /** Rejects with the signal's reason when it aborts. */
  sleep(milliseconds: number, signal: AbortSignal): Promise<void>;
}

/** Settles as `work` does, or rejects as soon as the signal aborts, even if `work` takes no notice. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep(milliseconds, signal) {
    let timer: ReturnType<typeof setTimeout>;
    const elapsed = new Promise<void>((resolve) => {
      timer = setTimeout(resolve, milliseconds);
    });
    return untilAborted(elapsed, signal).finally(() => clearTimeout(timer));
  },
};

export type InTurn = <T>(key: string, signal: AbortSignal, task: () => Promise<T>) => Promise<T>;

/** Runs tasks that share a key one after another, and others side by side. */
export function createTurns(): InTurn {
  const lastInLine = new Map<string, Promise<unknown>>();
  return (key, signal, task) => {
    const result = (lastInLine.get(key) ?? Promise.resolve()).then(() => {
      signal.throwIfAborted();
      return task();
    });
    lastInLine.set(
      key,
      Promise.allSettled([result]).then(() => undefined),
    );
    return untilAborted(result, signal);
  };
}

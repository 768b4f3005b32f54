import { askWorker } from '../../messages/ask-worker.ts';
import type { Collecting } from '../../messages/collecting.ts';

// Tells a newly loaded page that asking the worker is worth while. It holds no lines, and grants nothing.
const FLAG = 'listkin:collecting';

export function isFlagged(): boolean {
  try {
    return sessionStorage.getItem(FLAG) !== null;
  } catch {
    return false;
  }
}

function setFlag(isOn: boolean): void {
  try {
    if (isOn) sessionStorage.setItem(FLAG, '1');
    else sessionStorage.removeItem(FLAG);
  } catch {
    // The site's storage is blocked or full. Keep collecting still finds the lines when it is chosen again.
  }
}

export async function recall(): Promise<Collecting | null> {
  const kept = await askWorker('readCollecting');
  setFlag(kept !== null);
  return kept;
}

let lastWrite: Promise<unknown> = Promise.resolve();
let waiting: Promise<void> | undefined;
let latest: Collecting | null = null;

/** Hands the state to the worker. While one write is on its way, only the newest of those after it is sent. */
export function remember(state: Collecting | null): Promise<void> {
  latest = state;
  setFlag(state !== null);
  waiting ??= lastWrite.then(() => {
    waiting = undefined;
    return askWorker('keepCollecting', latest);
  });
  lastWrite = waiting.catch(() => undefined);
  return waiting;
}

import type { Runtime } from 'webextension-polyfill';
import { nativeApi } from '../messages/native-api.ts';
import { toReply } from '../messages/reply.ts';
import { HIGHLIGHT_PORT, type Message } from '../messages/requests.ts';
import type { Actions } from './actions.ts';
import { isFlagged } from './collect/memory.ts';

declare global {
  /** Set in the content script's own world, which the page cannot see. */
  var isListkinRunning: (() => boolean) | undefined;
}

/** False once an update or removal of the extension has cut this script off. */
function isConnected(): boolean {
  try {
    return Boolean(nativeApi.runtime.getManifest());
  } catch {
    return false;
  }
}

/** Only listens. The rest of the script is in this same file, but is not evaluated until it is wanted. */
function start(): void {
  const life = new AbortController();
  const { signal } = life;
  let actions: Promise<Actions> | undefined;
  function wake(cause?: Event): Promise<Actions> {
    actions ??= import('./wake.ts').then(({ startWith }) => startWith(cause, signal));
    return actions;
  }

  // Added first, so that a script left behind by an update stands down before any of its other listeners run.
  for (const type of ['pointerover', 'pointerdown', 'keydown']) {
    addEventListener(type, (event) => (isConnected() ? wake(event) : life.abort()), {
      capture: true,
      passive: true,
      signal,
    });
  }

  // A prerendered page may never be shown, and until it is, the worker refuses it.
  const wakeIfCollecting = (): unknown =>
    !(document as { prerendering?: boolean }).prerendering && isFlagged() && wake();
  wakeIfCollecting();
  document.addEventListener('prerenderingchange', wakeIfCollecting, { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && wakeIfCollecting(), { signal });

  // Only our own worker and pages can reach these two.
  nativeApi.runtime.onMessage.addListener((message: unknown, _sender: unknown, respond: (reply: unknown) => void) => {
    const { type, payload } = message as Message;
    void toReply(async () => {
      const handlers = Object.entries((await wake()).requests) as [string, (payload: unknown) => unknown][];
      return new Map(handlers).get(type)?.(payload);
    }).then(respond);
    return true;
  });
  nativeApi.runtime.onConnect.addListener((port: Runtime.Port) => {
    if (port.name !== HIGHLIGHT_PORT) return;
    port.onMessage.addListener(async (index) => (await wake()).highlight(Number(index)));
    port.onDisconnect.addListener(async () => (await wake()).highlight());
  });
}

// The popup injects this file where it seems to be missing, which can race with the declared copy.
if (!globalThis.isListkinRunning?.()) {
  globalThis.isListkinRunning = isConnected;
  start();
}

import type { Runtime } from 'webextension-polyfill';
import { nativeApi } from '../messages/native-api.ts';
import { toReply } from '../messages/reply.ts';
import { HIGHLIGHT_PORT, type Message } from '../messages/requests.ts';
import { startActions } from './actions.ts';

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

function start(): void {
  const life = new AbortController();
  // Added first, so that a script left behind by an update stands down before any of its other listeners run.
  for (const type of ['pointerover', 'pointerdown', 'keydown']) {
    addEventListener(type, () => isConnected() || life.abort(), { capture: true, passive: true, signal: life.signal });
  }
  const { requests, highlight } = startActions(life.signal);
  const handlers = new Map(Object.entries(requests) as [string, (payload: unknown) => unknown][]);

  // Only our own worker and pages can reach these two.
  nativeApi.runtime.onMessage.addListener((message: unknown, _sender: unknown, respond: (reply: unknown) => void) => {
    const { type, payload } = message as Message;
    void toReply(() => handlers.get(type)?.(payload)).then(respond);
    return true;
  });
  nativeApi.runtime.onConnect.addListener((port: Runtime.Port) => {
    if (port.name !== HIGHLIGHT_PORT) return;
    port.onMessage.addListener((index) => highlight(Number(index)));
    port.onDisconnect.addListener(() => highlight());
  });
}

// The popup injects this file where it seems to be missing, which can race with the declared copy.
if (!globalThis.isListkinRunning?.()) {
  globalThis.isListkinRunning = isConnected;
  start();
}

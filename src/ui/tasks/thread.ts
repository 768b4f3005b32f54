import type { Entries, KeyValueReader } from '../../list/key-value.ts';
import { fromReply, type Reply, toReply } from '../../messages/reply.ts';
import type { FromThread, ToThread } from './protocol.ts';
import { TASKS } from './tasks.ts';

const send = (message: FromThread): void => postMessage(message);
const waiting = new Map<number, (reply: Reply<Entries>) => void>();
let requests = 0;

// A Web Worker has no extension API, so the page reads for it.
const reader: KeyValueReader = {
  get: (keys) =>
    new Promise<Reply<Entries>>((resolve) => {
      waiting.set(++requests, resolve);
      send({ kind: 'get', request: requests, keys });
    }).then(fromReply),
};

addEventListener('message', async ({ data }: MessageEvent<ToThread>) => {
  if (data.kind === 'entries') {
    waiting.get(data.request)?.(data.reply);
    waiting.delete(data.request);
    return;
  }
  const run = (): Promise<unknown> =>
    TASKS[data.task](reader, data.input as never, { onProgress: (progress) => send({ kind: 'progress', progress }) });
  send({ kind: 'done', reply: await toReply(run) });
});

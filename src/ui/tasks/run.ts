import type { KeyValueReader } from '../../list/key-value.ts';
import type { Watch } from '../../list/progress.ts';
import { fromReply, type Reply, toReply } from '../../messages/reply.ts';
import type { FromThread, ToThread } from './protocol.ts';
import type { Tasks } from './tasks.ts';

/** Runs a task in a thread of its own, so that the page stays alive and Cancel takes effect at once. */
export async function runTask<Name extends keyof Tasks>(
  reader: KeyValueReader,
  task: Name,
  input: Parameters<Tasks[Name]>[1],
  { signal, onProgress }: Watch,
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  signal?.throwIfAborted();
  onProgress?.({ done: 0, total: 0 });
  const thread = new Worker(new URL('./thread.ts', import.meta.url), { type: 'module' });
  const send = (message: ToThread): void => thread.postMessage(message);
  try {
    const reply = await new Promise<Reply>((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      thread.onerror = ({ message }) => reject(new Error(message));
      thread.onmessage = async ({ data }: MessageEvent<FromThread>) => {
        if (data.kind === 'done') resolve(data.reply);
        else if (data.kind === 'progress') onProgress?.(data.progress);
        else send({ kind: 'entries', request: data.request, reply: await toReply(() => reader.get(data.keys)) });
      };
      send({ kind: 'start', task, input });
    });
    return fromReply(reply) as Awaited<ReturnType<Tasks[Name]>>;
  } finally {
    thread.terminate();
  }
}

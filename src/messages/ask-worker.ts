import { nativeApi } from './native-api.ts';
import { fromReply, type Reply } from './reply.ts';
import type { Message, WorkerRequests } from './requests.ts';

export async function askWorker<Type extends keyof WorkerRequests>(
  type: Type,
  ...[payload]: Parameters<WorkerRequests[Type]>
): Promise<ReturnType<WorkerRequests[Type]>> {
  type Answer = Reply<ReturnType<WorkerRequests[Type]>> | undefined;
  const send = async (): Promise<Answer> => nativeApi.runtime.sendMessage<Message, Answer>({ type, payload });
  // The worker can stop before it answers, which says nothing about whether it did the work.
  return fromReply(await send().catch(() => undefined));
}

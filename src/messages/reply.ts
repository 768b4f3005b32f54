import { ListkinError, type ProblemDetails } from '../list/error.ts';
import { problem } from './problems.ts';

/** An outcome in a form that survives a message. A thrown error would lose its code on the way. */
export type Reply<Value = unknown> =
  { value: Value; error?: undefined } | { error: { code: string; message: string; details: ProblemDetails } };

export function asProblem(error: unknown): ListkinError {
  if (error instanceof ListkinError) return error;
  return problem('unexpected', { reason: error instanceof Error ? error.message : String(error) });
}

export async function toReply<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    const { code, message, details } = asProblem(error);
    return { error: { code, message, details } };
  }
}

export function fromReply<Value>(reply: Reply<Value> | undefined): Value {
  if (!reply) throw problem('noAnswer');
  if (reply.error) throw new ListkinError(reply.error.code, reply.error.message, reply.error.details);
  return reply.value;
}

import * as v from 'valibot';
import { webUrl } from '../list/address.ts';
import { LIMITS } from '../list/limits.ts';
import { parseWebList } from '../list/validate.ts';
import type { Collecting } from '../messages/collecting.ts';
import { problem } from '../messages/problems.ts';
import { readValue } from '../storage/store.ts';
import { asWebCaller, type Caller } from './caller.ts';
import type { Context } from './saving.ts';
import { memoryKey } from './tab-memory.ts';

const slotSchema = v.object({ columns: v.array(v.number()), between: v.array(v.string()), glue: v.string() });
const collectingSchema = v.object({
  list: v.unknown(),
  place: v.array(v.string()),
  layout: v.object({ slots: v.array(v.tuple([v.string(), slotSchema])), nodesInRow: v.number() }),
  trail: v.object({ marks: v.array(v.string()), steps: v.array(v.object({ from: v.string(), to: v.string() })) }),
  ranksRestart: v.boolean(),
  cap: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.linesInList)),
  isStopped: v.boolean(),
  isDriving: v.boolean(),
  turnedAt: v.pipe(v.number(), v.finite()),
});

/** With the origin in the key, another site in the same tab can neither read nor replace what was collected. */
const keyOf = (caller: Caller): string => memoryKey(`collecting:${asWebCaller(caller).url.origin}`, caller);

export async function readCollecting(_payload: unknown, { session, caller }: Context): Promise<Collecting | null> {
  const kept = await readValue(session, keyOf(caller));
  return typeof kept === 'string' ? JSON.parse(kept) : null;
}

export async function keepCollecting(payload: unknown, { session, caller }: Context): Promise<void> {
  const key = keyOf(caller);
  if (payload === null) return session.remove([key]);
  const parsed = v.safeParse(collectingSchema, payload);
  if (!parsed.success) throw problem('requestRefused');
  const list = parseWebList(parsed.output.list);
  if (webUrl(list.link)?.origin !== asWebCaller(caller).url.origin) throw problem('requestRefused');
  // The quota counts memory, and one string takes far less than an object for each line.
  await session.set({ [key]: JSON.stringify({ ...parsed.output, list }) }).catch(() => {
    throw problem('noRoomToCollect');
  });
}

import * as v from 'valibot';
import { webUrl } from '../list/address.ts';
import { CAPTURE_ORIGINS, type Capture } from '../list/capture.ts';
import { parseWebList } from '../list/validate.ts';
import { problem } from '../messages/problems.ts';
import type { SaveReply } from '../messages/requests.ts';
import { type Receipt, saveCapture, undoSave } from '../storage/save.ts';
import { readValue, type Store } from '../storage/store.ts';
import type { Caller } from './caller.ts';
import { memoryKey, type Session } from './tab-memory.ts';

export interface Context {
  store: Store;
  session: Session;
  caller: Caller;
}

const captureSchema = v.object({
  list: v.unknown(),
  edited: v.optional(v.unknown()),
  origin: v.picklist(CAPTURE_ORIGINS),
  neighbours: v.array(v.object({ title: v.string(), fingerprint: v.string() })),
});

function parseCapture(payload: unknown, caller: Caller): Capture {
  if (!v.is(captureSchema, payload)) throw problem('requestRefused');
  const list = parseWebList(payload.list);
  // Otherwise "already saved" would tell one site what was saved from another.
  if (caller.kind === 'page' && webUrl(list.link)?.origin !== caller.url.origin) throw problem('requestRefused');
  return { ...payload, list, edited: payload.edited === undefined ? undefined : parseWebList(payload.edited) };
}

export async function saveList(payload: unknown, { store, session, caller }: Context): Promise<SaveReply> {
  const receipt = await saveCapture(store, parseCapture(payload, caller));
  const { outcome } = receipt;
  if (outcome === 'unchanged') return { outcome };
  const undoToken = crypto.randomUUID();
  // The list is written by now. If the session has no room for the receipt, only Undo is missing.
  return session.set({ [memoryKey('undo', caller)]: { undoToken, receipt } }).then(
    () => ({ outcome, undoToken }),
    () => ({ outcome }),
  );
}

export async function undoLastSave(token: unknown, { store, session, caller }: Context): Promise<void> {
  if (typeof token !== 'string') throw problem('requestRefused');
  const key = memoryKey('undo', caller);
  const kept = (await readValue(session, key)) as { undoToken: string; receipt: Receipt } | undefined;
  if (kept?.undoToken !== token) throw problem('undoExpired');
  await undoSave(store, kept.receipt);
  await session.remove([key]);
}

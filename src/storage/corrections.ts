import { correctionKey, forAllLists, namesKey, tiedTo, turned } from '../list/corrections.ts';
import type { Correction, DetailedList } from '../list/model.ts';
import { findRulings, overlap } from '../similarity/corrections/between.ts';
import { NamedLines } from '../similarity/corrections/named-lines.ts';
import { findByIds } from './indexes/lookups.ts';
import { problem } from './problems.ts';
import { readSettings, settingsEntry } from './settings.ts';
import type { Store } from './store.ts';
import { type Plan, transact } from './transact.ts';

/** A correction where it is stored: on a list or, if it holds always, in the settings. */
export interface StoredCorrection {
  listId?: string;
  correction: Correction;
}

/** What a step did to the corrections. Taking it back touches only these, so other edits stay. */
export interface CorrectionChange {
  added: StoredCorrection[];
  removed: StoredCorrection[];
}

/** The user's word on a line of `a` and one of `b`. A list that is not saved has no id. */
export interface Decision {
  a: DetailedList;
  b: DetailedList;
  correction: Correction;
  always: boolean;
}

const storedKey = ({ listId, correction }: StoredCorrection): string => `${listId} ${correctionKey(correction)}`;

/** Each once, though it may have been found in several ways. */
function without(some: readonly StoredCorrection[], others: readonly StoredCorrection[]): StoredCorrection[] {
  const keys = new Set(others.map(storedKey));
  return some.filter((each) => keys.size < keys.add(storedKey(each)).size);
}

async function planChange(store: Store, change: CorrectionChange): Promise<Plan<CorrectionChange>> {
  const { added, removed } = change;
  function apply(listId: string | undefined, corrections: readonly Correction[] = []): Correction[] {
    const before = corrections.map((correction) => ({ listId, correction }));
    const isHere = (each: StoredCorrection): boolean => each.listId === listId;
    if (without(removed.filter(isHere), before).length > 0) throw problem('correctionChangedMeanwhile');
    return [...without(before, removed), ...without(added.filter(isHere), before)].map(({ correction }) => correction);
  }
  const keepers = new Set([...added, ...removed].map(({ listId }) => listId));
  const ids = [...keepers].filter((id) => id !== undefined);
  const entries = await findByIds(store, ids);
  if (ids.some((id) => !entries.has(id))) throw problem('listGone');
  const settings = await readSettings(store);
  return {
    changes: [...entries.values()].map(({ slot, list }) => ({
      slot,
      before: list,
      after: { ...list, corrections: apply(list.id, list.corrections) },
    })),
    entries: keepers.has(undefined)
      ? settingsEntry({ ...settings, corrections: apply(undefined, settings.corrections) })
      : undefined,
    result: change,
  };
}

/** Refuses if a correction to remove is no longer there, since the user has then decided something else. */
export function changeCorrections(store: Store, change: CorrectionChange): Promise<CorrectionChange> {
  return transact(store, () => planChange(store, change));
}

export const reversed = ({ added, removed }: CorrectionChange): CorrectionChange => ({
  added: removed,
  removed: added,
});

/** Each saved list keeps its own copy, so that either can be exported, or restored, alone. */
function copiesOf({ a, b, correction, always }: Decision): StoredCorrection[] {
  if (always) return [{ correction: forAllLists(correction) }];
  const copies = [
    { listId: a.id, correction: tiedTo(correction, b) },
    { listId: b.id, correction: tiedTo(turned(correction), a) },
  ];
  return copies.filter(({ listId }) => listId !== undefined);
}

/** What was said before of the same two lines, as it is stored now. */
async function findSuperseded(store: Store, { a, b, correction, always }: Decision): Promise<StoredCorrection[]> {
  const entries = await findByIds(
    store,
    [a, b].flatMap(({ id }) => id ?? []),
  );
  const keptBy = ({ id = '' }: DetailedList): Correction[] => entries.get(id)?.list.corrections ?? [];
  const [inA, inB] = [new NamedLines(a), new NamedLines(b)];
  const rulingsOf = (ofA: Correction[], ofB: Correction[]): ReturnType<typeof findRulings> =>
    findRulings({ named: inA, corrections: ofA }, { named: inB, corrections: ofB });
  const decided = rulingsOf([correction], []);
  const onLists = rulingsOf(keptBy(a), keptBy(b))
    .filter((ruling) => decided.some((each) => overlap(each, ruling)))
    .map((ruling) => ({ listId: keptBy(a).includes(ruling.correction) ? a.id : b.id, correction: ruling.correction }));
  const general = always ? (await readSettings(store)).corrections : [];
  return [
    ...onLists,
    ...general.filter((each) => namesKey(each) === namesKey(correction)).map((each) => ({ correction: each })),
  ];
}

/** Stores a decision in place of whatever it contradicts or repeats, and of `replaced`. */
export function saveDecision(
  store: Store,
  decision: Decision,
  replaced: readonly StoredCorrection[] = [],
): Promise<CorrectionChange> {
  return transact(store, async () => {
    const [added, removed] = [copiesOf(decision), [...replaced, ...(await findSuperseded(store, decision))]];
    if (added.length === 0) throw problem('listGone');
    return planChange(store, { added: without(added, removed), removed: without(removed, added) });
  });
}

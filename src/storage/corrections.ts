import { correctionKey, forAllLists, namesKey, questionKey, renaming, tiedTo, turned } from '../list/corrections.ts';
import type { Correction, DetailedList } from '../list/model.ts';
import { findRulings, overlap } from '../similarity/corrections/between.ts';
import { NamedLines } from '../similarity/corrections/named-lines.ts';
import { renamesByLine } from '../similarity/corrections/renames.ts';
import { groupBy, remembering } from '../text/tally.ts';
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

/** A line by its place in a list. */
export interface ListLine {
  named: NamedLines;
  line: number;
}

const storedKey = ({ listId, correction }: StoredCorrection): string => `${listId} ${correctionKey(correction)}`;

/** Each once, though it may have been found in several ways. */
function without(some: readonly StoredCorrection[], others: readonly StoredCorrection[]): StoredCorrection[] {
  const keys = new Set(others.map(storedKey));
  return some.filter((each) => keys.size < keys.add(storedKey(each)).size);
}

export async function planCorrectionChange(store: Store, change: CorrectionChange): Promise<Plan<CorrectionChange>> {
  const [added, removed] = [change.added, change.removed].map((all) => groupBy(all, ({ listId }) => listId));
  function apply(listId: string | undefined, corrections: readonly Correction[] = []): Correction[] {
    const before = corrections.map((correction) => ({ listId, correction }));
    const [coming, going] = [added?.get(listId) ?? [], removed?.get(listId) ?? []];
    if (without(going, before).length > 0) throw problem('correctionChangedMeanwhile');
    return [...without(before, going), ...without(coming, before)].map(({ correction }) => correction);
  }
  const keepers = new Set([...change.added, ...change.removed].map(({ listId }) => listId));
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

/** Whether a correction that stays gives another answer than one that is to be added. */
async function isOverruled(store: Store, { added, removed }: CorrectionChange): Promise<boolean> {
  const entries = await findByIds(store, [...new Set(added.flatMap(({ listId }) => listId ?? []))]);
  const stored: StoredCorrection[] = [
    ...(await readSettings(store)).corrections.map((correction) => ({ correction })),
    ...[...entries.values()].flatMap(({ list }) =>
      (list.corrections ?? []).map((correction) => ({ listId: list.id, correction })),
    ),
  ];
  const questionOf = ({ listId, correction }: StoredCorrection): string => `${listId} ${questionKey(correction)}`;
  const answered = new Set(added.map(questionOf));
  return without(stored, [...added, ...removed]).some((each) => answered.has(questionOf(each)));
}

/** Refuses if the user has since decided something else: one to remove is gone, or one to add is contradicted. */
export function changeCorrections(store: Store, change: CorrectionChange): Promise<CorrectionChange> {
  return transact(store, async () => {
    if (await isOverruled(store, change)) throw problem('correctionChangedMeanwhile');
    return planCorrectionChange(store, change);
  });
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

/** The lists' corrections as they are stored now, by id. */
async function readKept(store: Store, lists: readonly DetailedList[]): Promise<(list: DetailedList) => Correction[]> {
  const entries = await findByIds(store, [...new Set(lists.flatMap(({ id }) => id ?? []))]);
  return ({ id = '' }) => entries.get(id)?.list.corrections ?? [];
}

/** What was said before of the same lines. */
async function findSuperseded(store: Store, decisions: readonly Decision[]): Promise<StoredCorrection[]> {
  const keptBy = await readKept(
    store,
    decisions.flatMap(({ a, b }) => [a, b]),
  );
  const { corrections: general } = await readSettings(store);
  const namedLines = remembering((list: DetailedList) => new NamedLines(list));
  return decisions.flatMap(({ a, b, correction, always }) => {
    const rulingsOf = (ofA: Correction[], ofB: Correction[]): ReturnType<typeof findRulings> =>
      findRulings({ named: namedLines(a), corrections: ofA }, { named: namedLines(b), corrections: ofB });
    const decided = rulingsOf([correction], []);
    const onLists = rulingsOf(keptBy(a), keptBy(b))
      .filter((ruling) => decided.some((each) => overlap(each, ruling)))
      .map((ruling) => ({
        listId: keptBy(a).includes(ruling.correction) ? a.id : b.id,
        correction: ruling.correction,
      }));
    const repeated = always ? general.filter((each) => namesKey(each) === namesKey(correction)) : [];
    return [...onLists, ...repeated.map((each) => ({ correction: each }))];
  });
}

/** Stores decisions, all or none, in place of whatever they contradict or repeat, and of `replaced`. */
export function saveDecisions(
  store: Store,
  decisions: readonly Decision[],
  replaced: readonly StoredCorrection[] = [],
): Promise<CorrectionChange> {
  return transact(store, async () => {
    const [added, removed] = [decisions.flatMap(copiesOf), [...replaced, ...(await findSuperseded(store, decisions))]];
    if (added.length === 0) throw problem('listGone');
    return planCorrectionChange(store, { added: without(added, removed), removed: without(removed, added) });
  });
}

export const saveDecision = (
  store: Store,
  decision: Decision,
  replaced?: readonly StoredCorrection[],
): Promise<CorrectionChange> => saveDecisions(store, [decision], replaced);

/** Gives the item of these lines a name in place of any that it had, or with no `rename` takes that away. */
export function saveRename(store: Store, lines: readonly ListLine[], rename?: string): Promise<CorrectionChange> {
  return transact(store, async () => {
    const saved = lines.filter(({ named }) => named.list.id !== undefined);
    if (saved.length === 0) throw problem('listGone');
    const keptBy = await readKept(
      store,
      saved.map(({ named }) => named.list),
    );
    const removed = saved.flatMap((each) => storedRenames(each, keptBy(each.named.list)));
    const added = saved.flatMap(({ named, line }) =>
      rename ? [{ listId: named.list.id, correction: renaming(named.describe(line), rename) }] : [],
    );
    return planCorrectionChange(store, { added: without(added, removed), removed: without(removed, added) });
  });
}

export function storedRenames({ named, line }: ListLine, kept = named.list.corrections): StoredCorrection[] {
  return (renamesByLine(named, kept).get(line) ?? []).map((correction) => ({ listId: named.list.id, correction }));
}

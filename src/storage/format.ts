import type { Entries } from '../list/key-value.ts';
import { MIGRATIONS, type Migration } from './migrations.ts';
import { problem } from './problems.ts';
import { readOnlyView } from './read-only-view.ts';
import { batchesOf, listKey, storedSlots } from './records.ts';
import { readValue, type Store } from './store.ts';

const FORMAT_KEY = 'format';
const FIRST_FORMAT = 1;

export const FORMAT = FIRST_FORMAT + MIGRATIONS.length;

/**
 * A whole number is a finished format. One ending in .5 is on its way to the next, so that the release before
 * sees a half-migrated store as newer and leaves it alone.
 */
async function readFormat(store: Store): Promise<number | undefined> {
  const format = await readValue(store, FORMAT_KEY);
  return typeof format === 'number' && format >= FIRST_FORMAT ? format : undefined;
}

async function migrateRecords(store: Store, migration: Migration): Promise<void> {
  for (const slots of batchesOf(await storedSlots(store))) {
    const migrated: Entries = {};
    for (const [key, record] of Object.entries(await store.get(slots.map(listKey)))) {
      // An unreadable record stays as it is; the index rebuild that follows sets it aside.
      if (record && typeof record === 'object') migrated[key] = migration({ ...record });
    }
    await store.set(migrated);
  }
}

async function migrate(store: Store, migrations: readonly Migration[]): Promise<void> {
  const stored = await readFormat(store);
  if (stored === undefined) await store.set({ [FORMAT_KEY]: FIRST_FORMAT });
  for (const [step, migration] of migrations.entries()) {
    const from = FIRST_FORMAT + step;
    if (from + 1 <= (stored ?? FIRST_FORMAT)) continue;
    await store.set({ [FORMAT_KEY]: from + 0.5 });
    await migrateRecords(store, migration);
    await store.set({ [FORMAT_KEY]: from + 1 });
  }
}

/** The store in this release's format: migrated if it is older, resuming if that was cut short; read-only if newer. */
export async function openStore(store: Store, migrations: readonly Migration[] = MIGRATIONS): Promise<Store> {
  const known = FIRST_FORMAT + migrations.length;
  const format = (await readFormat(store)) ?? 0;
  if (format > known) return readOnlyView(store);
  if (format < known) await store.lock(() => migrate(store, migrations));
  return store;
}

/** Checked under the lock before each change, since the store may have moved on after this page opened it. */
export async function assertWritable(store: Store): Promise<void> {
  if (((await readFormat(store)) ?? FORMAT) > FORMAT) throw problem('storeNewer');
}

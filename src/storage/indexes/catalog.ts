import { type ListName, nameOf } from '../../analysis/list-name.ts';
import { siteOf } from '../../list/address.ts';
import type { Entries, KeyValueReader } from '../../list/key-value.ts';
import type { SavedList } from '../../list/model.ts';
import { problem } from '../problems.ts';
import { slotRange } from '../records.ts';
import { INDEX_PREFIX } from '../store.ts';
import type { SlotChange } from './change.ts';
import { seal, unseal } from './seal.ts';
import { type IndexState, readState } from './state.ts';

// A save rewrites one page, and the library's first screen reads one or two.
const SLOTS_IN_PAGE = 256;
const TITLE_CHARACTERS = 160;

/** What the library needs to sort, filter and show a list without reading it. */
export interface Summary extends ListName {
  slot: number;
  id: string;
  site: string;
  savedAt: number;
  lines: number;
  versions: number;
  tags: string[];
  binned: boolean;
  checklist?: true;
}

export const catalogPageOf = (slot: number): number => Math.floor(slot / SLOTS_IN_PAGE);
export const catalogPagesOf = ({ nextSlot }: IndexState): number[] => slotRange(0, catalogPageOf(nextSlot) + 1);
export const countLive = (summaries: readonly Summary[]): number => summaries.filter(({ binned }) => !binned).length;
const pageKey = (page: number): string => `${INDEX_PREFIX}catalog:${page}`;

function summarise(slot: number, list: SavedList): Summary {
  const { subject, title } = nameOf(list);
  return {
    slot,
    id: list.id,
    subject,
    title: title.slice(0, TITLE_CHARACTERS),
    site: siteOf(list.link),
    savedAt: Date.parse(list.savedAt),
    lines: list.lines.length,
    versions: (list.versions?.length ?? 0) + 1,
    tags: list.tags ?? [],
    binned: list.deletedAt !== undefined,
    ...(list.checklist && { checklist: true }),
  };
}

/** Each page's summaries, in slot order. */
export async function readCatalogPages(reader: KeyValueReader, pages: readonly number[]): Promise<Summary[][]> {
  const stored = await reader.get(pages.map(pageKey));
  return pages.map((page) => JSON.parse(unseal(stored[pageKey(page)]) || '[]') as Summary[]);
}

export async function planCatalog(reader: KeyValueReader, changes: readonly SlotChange[]): Promise<Entries> {
  const pages = [...new Set(changes.map(({ slot }) => catalogPageOf(slot)))];
  const summaries = new Map((await readCatalogPages(reader, pages)).flat().map((summary) => [summary.slot, summary]));
  for (const { slot, after } of changes) {
    if (after) summaries.set(slot, summarise(slot, after));
    else summaries.delete(slot);
  }
  const ordered = [...summaries.values()].sort((a, b) => a.slot - b.slot);
  return Object.fromEntries(
    pages.map((page) => {
      const own = ordered.filter(({ slot }) => catalogPageOf(slot) === page);
      return [pageKey(page), seal(own.length > 0 ? JSON.stringify(own) : '')];
    }),
  );
}

/** Throws if the catalog has lost a page, which no checksum can show. Call it under the lock. */
export async function checkCatalog(reader: KeyValueReader): Promise<void> {
  const state = await readState(reader);
  if (!state) return;
  const summaries = (await readCatalogPages(reader, catalogPagesOf(state))).flat();
  if (countLive(summaries) !== state.liveLists) throw problem('storedDataDamaged');
}

import type { Stored, WebList } from '../list/model.ts';
import { compare } from './compare.ts';
import type { CompareOptions } from './options.ts';

export interface ListIndex {
  search(query: WebList, options: { limit: number }): { id: string; score: number; similar: boolean }[];
}

export function createIndex(lists: Stored[], options?: CompareOptions): ListIndex {
  return {
    search: (query, { limit }) =>
      lists
        .map((list) => ({ id: list.id, ...compare(query, list, options) }))
        .filter(({ relation }) => relation !== 'unrelated')
        .sort((x, y) => y.score - x.score)
        .slice(0, limit),
  };
}

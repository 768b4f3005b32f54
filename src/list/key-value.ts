/** JSON values by key. In a write, `null` removes its key. */
export type Entries = Record<string, unknown>;

/** All that a persisted index needs of a store. A missing key is absent or `null` in the result. */
export interface KeyValueReader {
  get(keys: string[]): Promise<Entries>;
}

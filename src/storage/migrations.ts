/** Turns a list record of one format into the next. It keeps fields it does not know and is safe to run twice. */
export type Migration = (record: Record<string, unknown>) => Record<string, unknown>;

/** Entry n leads from format n + 1 to format n + 2. Add to the end; never change an entry once released. */
export const MIGRATIONS: readonly Migration[] = [];

import { findMatches } from '../../storage/matches.ts';

/** Work that may take long. Each task reads the store, writes nothing, and takes and gives plain data. */
export const TASKS = { findMatches };

export type Tasks = typeof TASKS;

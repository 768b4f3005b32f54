import type { Page } from '../list/model.ts';

/** Gives null, or throws, when there is no page to be had. `signal` aborts when the page is no longer wanted. */
export type LoadPage = (url: string, signal: AbortSignal) => Promise<Page | null>;

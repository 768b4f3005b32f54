import { pageWording } from './languages/index.ts';

/** The whole header of a column of ranks, on a page or in a file. */
export const RANK_HEADER = new RegExp(`^(?:#|№|n[º°]\\.?|${pageWording('rankColumn')})$`, 'i');

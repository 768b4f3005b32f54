/** How many of a collection's lists have each word in their titles, link or paragraph. Plain data. */
export interface Statistics {
  lists: number;
  counts: Uint32Array;
}

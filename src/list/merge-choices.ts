/** All that the user chose for a merge, as plain data. What is absent is left to Listkin, which goes by the sources. */
export interface MergeChoices {
  /** The sources, in the order of their columns. */
  ids: string[];
  /** By source; 1 where absent. */
  weights?: number[];
  /** By source, how many times a recipe is cooked; 1 where absent. */
  multipliers?: number[];
  method?: string;
  keep?: string;
  unranked?: string;
  /** What the sources' columns show: `rank`, `amount`, `price`, `year`, `rating`, or `header:` and a shared header. */
  column?: string;
  /** The id of the checklist whose items are left out. */
  without?: string;
}

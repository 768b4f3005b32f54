/** Whether rising numbers hold this one. */
function holds(rising: readonly number[], wanted: number): boolean {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rising[middle] as number) < wanted) low = middle + 1;
    else high = middle;
  }
  return rising[low] === wanted;
}

/** A wish for `count` of these slots, which rise. */
export interface Need {
  slots: readonly number[];
  count: number;
}

/**
 * Few slots, and at most `most`, that meet the needs. The need with the least choice goes first, and takes the slot that
 * the most other needs also want; of equals, the highest. Slots are below `limit`.
 */
export function cover(needs: readonly Need[], limit: number, most: number): number[] {
  const wishes = new Int32Array(limit);
  const open = needs.map((need) => ({ ...need })).sort((x, y) => x.slots.length - y.slots.length);
  for (const { slots } of open) for (const slot of slots) wishes[slot] = (wishes[slot] as number) + 1;
  const chosen: number[] = [];
  for (const need of open) {
    while (need.count > 0 && chosen.length < most) {
      const best = need.slots.reduce((x, y) => ((wishes[y] as number) >= (wishes[x] as number) ? y : x));
      if ((wishes[best] as number) <= 0) break;
      chosen.push(best);
      wishes[best] = 0;
      for (const other of open) {
        if (other.count === 0 || !holds(other.slots, best) || --other.count > 0) continue;
        for (const slot of other.slots) wishes[slot] = (wishes[slot] as number) - 1;
      }
    }
  }
  return chosen;
}

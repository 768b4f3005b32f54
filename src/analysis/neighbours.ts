// Of the lists that share a term, only this many on each side are looked at, which keeps the whole search linear.
const WINDOW = 16;
// Below this, two lists share a stray word or two and are not worth reading again.
const LEAST_PROMISE = 0.06;
// Between cosine (0.5) and containment (1), so that a short list still finds the long one that holds it.
const SHORTER_POWER = 0.75;

function placeIn(sorted: readonly number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? value) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Given each list's terms, a function from a list's place to the places of the lists most likely to be its kin. */
export function neighbourFinder(termLists: readonly Int32Array[]): (list: number, most: number) => number[] {
  const postings = new Map<number, number[]>();
  termLists.forEach((terms, list) => {
    for (const term of terms) if (!postings.get(term)?.push(list)) postings.set(term, [list]);
  });
  const weightOf = (holders: number): number => Math.log(1 + termLists.length / holders);
  const masses = termLists.map((terms) =>
    terms.reduce((sum, term) => sum + weightOf(postings.get(term)?.length ?? 1), 0),
  );

  return (list, most) => {
    const shared = new Map<number, number>();
    for (const term of termLists[list] ?? []) {
      const holders = postings.get(term) ?? [];
      const [own, weight] = [placeIn(holders, list), weightOf(holders.length)];
      for (const other of holders.slice(Math.max(0, own - WINDOW), own + WINDOW + 1)) {
        if (other !== list) shared.set(other, (shared.get(other) ?? 0) + weight);
      }
    }
    const promising: [other: number, promise: number][] = [];
    for (const [other, weight] of shared) {
      const [x = 1, y = 1] = [masses[list], masses[other]];
      const promise = weight / (Math.min(x, y) ** SHORTER_POWER * Math.max(x, y) ** (1 - SHORTER_POWER));
      if (promise >= LEAST_PROMISE) promising.push([other, promise]);
    }
    return promising
      .sort((a, b) => b[1] - a[1])
      .slice(0, most)
      .map(([other]) => other);
  };
}

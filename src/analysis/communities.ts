export interface Tie {
  a: number;
  b: number;
  strength: number;
}

// Labels settle in a handful of rounds; this only bounds the rare ones that flip for ever.
const MOST_ROUNDS = 20;

/**
 * Label propagation: each node takes the label to which its ties are strongest, until none changes. Unlike connected
 * components, one stray tie does not join two groups. Largest group first; in each, the best tied node first.
 */
export function communitiesOf(nodes: number, ties: readonly Tie[]): number[][] {
  const around = Array.from({ length: nodes }, (): [other: number, strength: number][] => []);
  for (const { a, b, strength } of ties) {
    around[a]?.push([b, strength]);
    around[b]?.push([a, strength]);
  }
  const pull = around.map((own) => own.reduce((sum, [, strength]) => sum + strength, 0));
  const bestTiedFirst = [...around.keys()].sort((a, b) => (pull[b] ?? 0) - (pull[a] ?? 0));
  const labels = [...around.keys()];
  for (let round = 0, hasChanged = true; hasChanged && round < MOST_ROUNDS; round++) {
    hasChanged = false;
    for (const node of bestTiedFirst) {
      const votes = new Map<number | undefined, number>();
      for (const [other, strength] of around[node] ?? [])
        votes.set(labels[other], (votes.get(labels[other]) ?? 0) + strength);
      for (const [label = node, strength] of votes) {
        if (strength <= (votes.get(labels[node]) ?? 0)) continue;
        labels[node] = label;
        hasChanged = true;
      }
    }
  }
  const groups = new Map<number | undefined, number[]>();
  for (const node of bestTiedFirst) if (!groups.get(labels[node])?.push(node)) groups.set(labels[node], [node]);
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

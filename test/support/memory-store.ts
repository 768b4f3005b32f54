/** A store in memory that, like the browser's, keeps only JSON and writes all of a `set` or none. */
export function memoryStore(initial = {}) {
  const data = new Map(Object.entries(initial).map(([key, value]) => [key, JSON.stringify(value)]));
  let queue = Promise.resolve();
  const store = {
    /** Each `set` uses one up; at zero it fails, as if the browser had been killed. */
    writesLeft: Infinity,
    writes: 0,
    get: async (keys) =>
      Object.fromEntries(keys.filter((key) => data.has(key)).map((key) => [key, JSON.parse(data.get(key))])),
    async set(entries) {
      if (store.writesLeft-- <= 0) throw new Error('Cut short');
      store.writes++;
      for (const [key, value] of Object.entries(entries)) {
        if (value === null) data.delete(key);
        else data.set(key, JSON.stringify(value));
      }
    },
    keys: async () => [...data.keys()],
    lock(work) {
      const turn = queue.then(work);
      queue = turn.catch(() => undefined);
      return turn;
    },
    announce() {},
    dump: (prefix = '') =>
      Object.fromEntries(
        [...data].filter(([key]) => key.startsWith(prefix)).map(([key, text]) => [key, JSON.parse(text)]),
      ),
    lists: () => Object.values(store.dump('list:')),
  };
  return store;
}

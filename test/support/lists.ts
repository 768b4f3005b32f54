/** A list of one-field lines, ranked in order unless `ranked` is false. */
export function listOf(items, { ranked = true, ...fields } = {}) {
  const lines = items.map((item, at) => ({ elements: [item], ...(ranked && { rank: at + 1 }) }));
  return { link: '', pageTitle: '', paragraph: '', title: '', lines, ...fields };
}

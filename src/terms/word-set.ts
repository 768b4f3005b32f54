/** The words of a list that is written out with white space between them. */
export const wordSet = (...lists: string[]): ReadonlySet<string> => new Set(lists.join(' ').trim().split(/\s+/));

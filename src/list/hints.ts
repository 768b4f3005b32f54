import type { ColumnHint, ColumnRole, Snapshot } from './model.ts';

/** By column. `undefined` leaves a column to Listkin. */
export type ChosenRoles = readonly (ColumnRole | undefined)[];

export const chosenRoles = ({ hints = [] }: Pick<Snapshot, 'hints'>): ChosenRoles => hints.map(({ role }) => role);

/** Without the empty hints at the end, so that hints which say the same are equal. `undefined` if none is left. */
export function tidyHints(hints: readonly ColumnHint[]): ColumnHint[] | undefined {
  const tidy = hints.map(({ cue, role }) => ({ ...(cue && { cue }), ...(role && { role }) }));
  const length = tidy.findLastIndex(({ cue, role }) => cue ?? role) + 1;
  return length > 0 ? tidy.slice(0, length) : undefined;
}

/** The page's cues, with `roles` in place of any that were chosen before. */
export function hintsWithRoles({ hints = [] }: Pick<Snapshot, 'hints'>, roles: ChosenRoles): ColumnHint[] | undefined {
  const length = Math.max(hints.length, roles.length);
  return tidyHints(Array.from({ length }, (_, at) => ({ cue: hints[at]?.cue, role: roles[at] })));
}

export function haveSameRoles(a: Pick<Snapshot, 'hints'>, b: Pick<Snapshot, 'hints'>): boolean {
  const [ours, theirs] = [a, b].map((list) => JSON.stringify(hintsWithRoles({}, chosenRoles(list))));
  return ours === theirs;
}

/** `roles` with one more choice. Only the name may take several columns, so any other role leaves the one it had. */
export function chooseRole(roles: ChosenRoles, column: number, role: ColumnRole | undefined): ChosenRoles {
  const isShared = role === 'name' || role === 'other';
  return Array.from({ length: Math.max(roles.length, column + 1) }, (_, at) => {
    if (at === column) return role;
    return roles[at] === role && !isShared ? undefined : roles[at];
  });
}

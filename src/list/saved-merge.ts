import { siteOf } from './address.ts';
import { fingerprint, linesFingerprint } from './fingerprint.ts';
import { chosenRoles } from './hints.ts';
import { LIMITS } from './limits.ts';
import type { MergeChoices } from './merge-choices.ts';
import { type DetailedList, isLiveChecklist, type MergeSource, type SavedMerge } from './model.ts';

/** Covers what of a source can change a merge of the lists with `ids`. It holds no id, which an import may change. */
function stateOf(list: DetailedList, ids: readonly string[], leftOut = false): string {
  const corrections = (list.corrections ?? [])
    .filter(({ otherId }) => otherId === undefined || ids.includes(otherId))
    .map(({ line, other, same, rename }) => JSON.stringify([line, other, same, rename]));
  const roles = chosenRoles(list).flatMap((role, column) => (role ? `${column} ${role}` : []));
  const counts = leftOut ? isLiveChecklist(list) : !list.deletedAt;
  return fingerprint([linesFingerprint(list.lines), list.columns, roles, corrections.sort(), counts]);
}

/** With its site, since many a source is only called "Ingredients". */
const sourceTitle = ({ title, pageTitle, link }: DetailedList): string =>
  [title || pageTitle, siteOf(link)].filter(Boolean).join(' · ').slice(0, LIMITS.charactersInText);

/** What a merge's list keeps of how it was made. `lists` has the sources, and the checklist that is left out, by id. */
export function rememberMerge(choices: MergeChoices, lists: ReadonlyMap<string, DetailedList>): SavedMerge {
  const { ids, weights, multipliers, without, ...named } = choices;
  const all = without ? [...ids, without] : ids;
  const source = (id: string, more: Partial<MergeSource>): MergeSource[] => {
    const list = lists.get(id);
    return list ? [{ id, title: sourceTitle(list), state: stateOf(list, all, more.leftOut), ...more }] : [];
  };
  const sources = ids.flatMap((id, at) => {
    const [weight = 1, multiplier = 1] = [weights?.[at], multipliers?.[at]];
    return source(id, { ...(weight !== 1 && { weight }), ...(multiplier !== 1 && { multiplier }) });
  });
  return { ...named, sources: [...sources, ...(without ? source(without, { leftOut: true }) : [])] };
}

/** The choices that make the merge again, from those of its sources that are still `there`. */
export function choicesOfSaved({ sources, ...named }: SavedMerge, there: { has(id: string): boolean }): MergeChoices {
  const present = sources.filter(({ id }) => there.has(id));
  const merged = present.filter(({ leftOut }) => !leftOut);
  const without = present.find(({ leftOut }) => leftOut)?.id;
  return {
    ...named,
    ids: merged.map(({ id }) => id),
    weights: merged.map(({ weight = 1 }) => weight),
    multipliers: merged.map(({ multiplier = 1 }) => multiplier),
    ...(without && { without }),
  };
}

export type SourceChange = 'changed' | 'binned' | 'gone';

/** The sources that are no longer as they were when the merge was made. */
export function changedSources(
  { sources }: SavedMerge,
  lists: ReadonlyMap<string, DetailedList>,
): { source: MergeSource; change: SourceChange }[] {
  const ids = sources.map(({ id }) => id);
  return sources.flatMap((source): { source: MergeSource; change: SourceChange }[] => {
    const list = lists.get(source.id);
    if (!list) return [{ source, change: 'gone' }];
    return stateOf(list, ids, source.leftOut) === source.state
      ? []
      : [{ source, change: list.deletedAt ? 'binned' : 'changed' }];
  });
}

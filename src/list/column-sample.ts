import { type ChosenRoles, chosenRoles, hintsWithRoles } from './hints.ts';
import type { WebList } from './model.ts';

// Enough to tell what each column holds, and quick enough to read again after every choice.
const LINES_READ = 400;

/** The start of a list, to read its columns from. A dropped column keeps its place, but can be nothing special. */
export function columnSample(
  list: WebList,
  roles: ChosenRoles = chosenRoles(list),
  dropped: ReadonlySet<number> = new Set(),
): WebList {
  const { link, pageTitle, paragraph, title, lines, columns } = list;
  const withDropped = [...roles];
  for (const column of dropped) withDropped[column] = 'other';
  const hints = hintsWithRoles(list, withDropped);
  return { link, pageTitle, paragraph, title, lines: lines.slice(0, LINES_READ), columns, hints };
}

/** The first text in a column, to recognise it by. */
export function exampleOf({ lines }: WebList, column: number): string {
  return lines.find(({ elements }) => elements[column])?.elements[column] ?? '';
}

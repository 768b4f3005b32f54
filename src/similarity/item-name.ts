import { lineText, type WebList } from '../list/model.ts';
import { type Cell, readRows } from './lines/cells.ts';
import { type Habits, readHabits } from './lines/habits.ts';
import { nameColumns } from './lines/name-column.ts';
import { nameSpan } from './lines/name-span.ts';
import { nameRole, ROLES } from './lines/roles.ts';
import { NO_SYNONYMS } from './prepare.ts';

function nameIn(cell: Cell, habits: Habits): string {
  const { first, end, isSentence } = nameSpan(cell, habits);
  const phrases = cell.phrases.slice(first, end);
  const tokens = phrases.flatMap((phrase) =>
    phrase.tokens.map((token, place) => ({ token, role: nameRole(phrase.tokens, place, token, habits) })),
  );
  const isAmount = ({ token, role }: (typeof tokens)[number]): boolean =>
    role === ROLES.ignored ||
    role === ROLES.figure ||
    token.sign === 'measure' ||
    (habits.givesAmounts && role === ROLES.link);
  const kept = tokens.filter((entry) => isSentence || !isAmount(entry));
  const [from, to] = [(kept[0] ?? tokens[0])?.token.start, (kept.at(-1) ?? tokens.at(-1))?.token.end];
  // "Mamma Mia!" and "Warner Bros." end in their marks.
  return to === undefined
    ? ''
    : cell.text.slice(from, to) + (/^[!?.]+$|^[!?]/.exec(cell.text.slice(to, to + 4))?.[0] ?? '');
}

/** For each line, the text as written that names its item: no rank, amount, figures or blurb. */
export function itemNames(list: WebList): string[] {
  const rows = readRows(list, NO_SYNONYMS);
  const habits = readHabits(rows);
  const columns = nameColumns(rows, habits, list.columns);
  const names = list.lines.map((line) => lineText(line).trim());
  rows.forEach(({ place, cells }, at) => {
    const cell = cells[columns[at] ?? 0];
    const name = cell && nameIn(cell, habits);
    if (name) names[place] = name;
  });
  return names;
}

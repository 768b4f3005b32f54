import { lineText, type WebList } from '../list/model.ts';
import type { Habits } from './habits.ts';
import type { Item } from './item.ts';
import { type ReadLine, readLines } from './read-lines.ts';
import { nameRole, ROLES } from './word-roles.ts';

function nameIn({ cells, nameColumn, name: phrases, isSentence }: ReadLine, habits: Habits): string {
  const cell = cells[nameColumn] ?? { text: '' };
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

/** What each line is about, read with the whole list in view. */
export function readItems(list: WebList): Item[] {
  const { lines, habits } = readLines(list);
  const items = list.lines.map((line): Item => ({ name: lineText(line).trim() }));
  for (const line of lines) {
    const name = nameIn(line, habits);
    if (name) items[line.place] = { name, ...(line.year !== undefined && { year: line.year }) };
  }
  return items;
}

/** For each line, the text as written that names its item: no rank, amount, figures or blurb. */
export const itemNames = (list: WebList): string[] => readItems(list).map(({ name }) => name);

import type { Token } from '../text/phrases.ts';
import type { ReadLine, ReadLines } from './read-lines.ts';
import { nameRole, ROLES } from './word-roles.ts';

/** A stretch of a cell's text. */
export interface Extent {
  start: number;
  end: number;
}

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '“': '”', '"': '"' };

/** The name's tokens without the figures at either end, which matching passes over too. */
function ownTokens({ name, isSentence }: ReadLine, { habits, nameSource }: ReadLines): Token[] {
  const all = name.flatMap(({ tokens }) => tokens);
  if (isSentence || habits.givesAmounts || nameSource === 'shop') return all;
  const isFigure = name.flatMap(({ tokens }) =>
    tokens.map((token, place) => {
      const role = nameRole(tokens, place, token, habits);
      return role === ROLES.ignored || role === ROLES.figure || (token.sign === 'measure' && place > 0);
    }),
  );
  const first = isFigure.indexOf(false);
  // Outside a column of numbers, "10 things I hate" opens with its own.
  const start = habits.leadsWithNumbers ? first : 0;
  return first < 0 ? all : all.slice(start, isFigure.lastIndexOf(false) + 1);
}

/** Where the name is written in its cell, with the marks that belong to it. */
export function nameExtent(line: ReadLine, list: ReadLines): Extent | undefined {
  const text = line.cells[line.nameColumn]?.text ?? '';
  const tokens = ownTokens(line, list);
  let [start, end] = [tokens[0]?.start, tokens.at(-1)?.end];
  if (start === undefined || end === undefined) return undefined;
  const written = text.slice(start, end);
  const closer = CLOSERS[text.charAt(start - 1)];
  if (
    (closer && written.includes(closer)) ||
    (/[$£€#.]/.test(text.charAt(start - 1)) && !/\S/.test(text.charAt(start - 2)))
  )
    start--;
  const opener = written.match(/[([“]|[)\]”]/g)?.at(-1) ?? '';
  if (text[end] === CLOSERS[opener] && opener) end++;
  // "Mamma Mia!" and "Warner Bros." end in their marks.
  return { start, end: end + (/^[!?.]+$|^[!?%]/.exec(text.slice(end, end + 4))?.[0].length ?? 0) };
}

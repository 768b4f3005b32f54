import type { Token } from '../text/phrases.ts';
import { sumsIn } from './prices.ts';
import type { ReadLine, ReadLines } from './read-lines.ts';
import { nameRole, ROLES } from './word-roles.ts';

/** A stretch of a cell's text. */
export interface Extent {
  start: number;
  end: number;
}

// The "d'" of "20 cl d'huile".
const ELIDED_OF = /^d['’]./;
const LONGEST_PRICE = 16;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '“': '”', '"': '"' };

/** The name's tokens without the figures at either end, which matching passes over too. */
function ownTokens({ name, isSentence }: ReadLine, { habits, nameSource }: ReadLines): Token[] {
  const all = name.flatMap(({ tokens }) => tokens);
  if (habits.givesAmounts) return all.filter(({ start }) => start >= (all[0]?.start ?? 0));
  if (isSentence || nameSource === 'shop') return all;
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
  if (list.habits.givesAmounts && ELIDED_OF.test(text.slice(start, end))) start += 2;
  // A price may close the name's phrase: "Mug 12 EUR".
  const price =
    line.isSentence || list.nameSource === 'shop' ? undefined : sumsIn(text.slice(0, end + LONGEST_PRICE), 0).at(-1);
  if (price && price.start > start && price.start < end && price.end >= end)
    end = text.slice(0, price.start).trimEnd().length;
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

import type { Token } from '../text/phrases.ts';
import { finderOf } from './expressions.ts';

const findAward = finderOf(({ awards }) => awards);
const findPick = finderOf(({ picks }) => picks);
const findOf = finderOf(({ of }) => of);

/** Whether the words are a round-up's label or verdict: "Best for students", "Premium pick"; not "The Best of Blur". */
export function isAward(tokens: readonly Token[]): boolean {
  const first = tokens[0]?.word.class === 'link' ? 1 : 0;
  if (findAward(tokens, first)) return !findOf(tokens, first + 1);
  return tokens.length === 2 && findPick(tokens, 1) > 0;
}

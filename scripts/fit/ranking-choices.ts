import { hashText } from '../../src/text/hash.ts';
import type { Choice } from './choice.ts';

/** A candidate's signals, and its row F1 against each true list of its page. */
export interface Judged {
  signals: Record<string, number>;
  f1s: number[];
}

// A page whose best candidate is worse than this teaches nothing about ranking.
const LOWEST_USEFUL_F1 = 0.6;
const AS_GOOD = 0.02;
const COPIES = 6;
const MUTED_SHARE = 0.2;

/** For each true list, the choice between its best candidates and all that are not another true list's. */
export function choicesOf(candidates: Judged[], names: string[]): Choice[] {
  const bests = (candidates[0]?.f1s ?? []).map((_, list) => Math.max(...candidates.map(({ f1s }) => f1s[list] ?? 0)));
  const isRight = ({ f1s }: Judged, list: number): boolean =>
    (f1s[list] ?? 0) >= Math.max(LOWEST_USEFUL_F1, (bests[list] ?? 0) - AS_GOOD);
  return bests.flatMap((_, list) => {
    const right = candidates.filter((candidate) => isRight(candidate, list));
    const isOthers = ({ f1s }: Judged): boolean => f1s.some((f1, other) => other !== list && f1 >= LOWEST_USEFUL_F1);
    const wrong = candidates.filter((candidate) => !isRight(candidate, list) && !isOthers(candidate));
    const options = [...right, ...wrong].map(({ signals }) => names.map((name) => signals[name] ?? 0));
    return right.length > 0 && wrong.length > 0 ? [{ options, right: right.length }] : [];
  });
}

/**
 * Each choice, and copies of it with some signals muted. Other pages lack a count in the title, a
 * known language or telling class names, so no signal may be left to decide alone.
 */
export function withMutedCopies(choices: Choice[], names: string[]): Choice[] {
  return choices.flatMap((choice, place) =>
    Array.from({ length: COPIES }, (_, copy) => {
      const isMuted = names.map((name) => copy > 0 && hashText(`${place} ${copy} ${name}`) / 2 ** 30 < MUTED_SHARE);
      return {
        ...choice,
        options: choice.options.map((signals) => signals.map((value, at) => (isMuted[at] ? 0 : value))),
      };
    }),
  );
}

import { DECIMAL, numberValue } from '../text/numbers.ts';
import { CURRENCY, isCurrency } from './currencies.ts';
import { endsWith, finderOf, holds, tokenise } from './expressions.ts';

// From the likeliest to be the price to pay. An `extra`, such as a saving or postage, never is.
const KINDS = ['plain', 'rate', 'former'] as const;

/** A sum of money as a line writes it. */
export interface Sum {
  value: number;
  /** As written. */
  currency: string;
  kind: (typeof KINDS)[number] | 'extra';
  column: number;
  start: number;
  end: number;
}

const LETTER = '[A-Za-zÀ-ž]';
const CODE = `(?:([A-Z]{3}) ?(?=[$£¥]))?`;
// A sign before its number takes no spaces in it: "$12 100 sold". "12,- €" has no cents.
const SUM = new RegExp(
  `(?:(?<!${LETTER})|(?=[$£¥€₹]))${CODE}(${CURRENCY})\\.?\\s?(${DECIMAL})(?:\\s?([A-Z]{3})\\b)?|(?<![\\w.,])(${DECIMAL})(?:[.,][-–])?\\s?(${CURRENCY})(?!${LETTER}|\\d)`,
  'g',
);
// Enough of the text on either side to hold a label.
const LABEL_CHARS = 30;
// A sum below this share of the one beside it is a saving or a unit price, not a sale price.
const DEEPEST_CUT = 0.2;
// An old price and a new one may have a badge or an empty column between them.
const FARTHEST_COLUMN = 3;

export const findFormer = finderOf(({ formerPrice }) => formerPrice);
const findBeforeExtra = finderOf(({ beforeExtra }) => beforeExtra);
const findAfterExtra = finderOf(({ afterExtra }) => afterExtra);
const findRate = finderOf(({ rate }) => rate);

/** `before` and `after` reach no further than the sums on either side. */
function kindOf(before: string, after: string, isLast: boolean): Sum['kind'] {
  const label = tokenise(/[^\d.,;|·%]*$/.exec(before.replace(/\.\s?$/, ''))?.[0] ?? '');
  // Words between two sums label the second: "$8 Save $2".
  const tail = isLast && /^ ?\p{L}/u.test(after) ? tokenise(after) : [];
  const isSigned = /\+\s?$|(?:^|\s)[-−]$/.test(before);
  if (isSigned || endsWith(label, findBeforeExtra) || findBeforeExtra(label, 0) || findAfterExtra(tail, 0))
    return 'extra';
  if (/^\s?\/\s?[\p{L}\d]/u.test(after) || findRate(tail, 0) || holds(label, findRate)) return 'rate';
  return holds(label, findFormer) ? 'former' : 'plain';
}

/** Every sum of money in a cell. */
export function sumsIn(text: string, column: number): Sum[] {
  if (!/\d/.test(text)) return [];
  const found = [...text.matchAll(SUM)].flatMap((match) => {
    const [whole, codeBefore, signBefore, numberAfter, codeAfter, numberBefore, signAfter] = match;
    const sign = signBefore ?? signAfter ?? '';
    const figures = /[$£]/.test(signBefore ?? '') ? numberAfter?.replace(/\s\d{3}$/, '') : numberAfter;
    const written = figures ?? numberBefore ?? '';
    if (!isCurrency(sign, /[.,]\d\d$/.test(written))) return [];
    const code = [codeBefore, codeAfter].find((other) => other && isCurrency(other, false));
    const end = match.index + whole.length - (codeAfter && codeAfter !== code ? codeAfter.length : 0);
    return { value: numberValue(written), currency: code ?? sign, column, start: match.index, end };
  });
  return found.map((sum, at) => {
    const before = text.slice(Math.max(found[at - 1]?.end ?? 0, sum.start - LABEL_CHARS), sum.start);
    const after = text.slice(sum.end, Math.min(found[at + 1]?.start ?? text.length, sum.end + LABEL_CHARS));
    const isRangeTop = at > 0 && /^\s?[-–]\s?$/.test(before);
    return { ...sum, kind: isRangeTop ? 'former' : kindOf(before, after, at === found.length - 1) };
  });
}

/** Which of a line's sums is to be paid now. Of two side by side that nothing tells apart, it is the lower. */
export function sumToPay(sums: readonly Sum[]): Sum | undefined {
  // Templates leave a zero where there is no sale price.
  const real = sums.some(({ value }) => value > 0) ? sums.filter(({ value }) => value > 0) : sums;
  const kind = KINDS.find((wanted) => real.some((sum) => sum.kind === wanted));
  const [first, ...others] = real.filter((sum) => sum.kind === kind);
  const second = others.find(({ value }) => value !== first?.value);
  if (!first || !second || second.currency !== first.currency) return first;
  const isCut = second.value < first.value && second.value >= DEEPEST_CUT * first.value;
  // "$20", "$80", "$100" opens with the saving.
  const third = others.find(({ value }) => Math.abs(value - first.value - second.value) < 0.005);
  const opensWithSaving = third !== undefined && first.value < second.value;
  return (isCut || opensWithSaving) && second.column - first.column <= FARTHEST_COLUMN ? second : first;
}

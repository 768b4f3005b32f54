import { finderOf, tokenise } from './expressions.ts';
import { headerKind } from './headers.ts';

const findOutOf = finderOf(({ outOf }) => outOf);
const findStars = finderOf(({ stars }) => stars);

const MARK = /(?<![\w.,/$£€])\d{1,3}(?:[.,]\d\d?)?(?![\d,.]?\d)/g;
const STAR_ROW = /^\s*([★⭐]{1,10})(½)?☆*(?:\s|$)/;
const SCALE = /^\s?\/\s?(5|10|100)(?![\d/]|\s?\p{L}{1,4}\b)/u;
export const HIGHEST_RATING = 100;
const HIGHEST_STARS = 10;
// Enough of the text on either side to hold a label or a scale.
const LABEL_CHARS = 20;

function isRating(value: number, before: string, after: string): boolean {
  const words = tokenise(after);
  const outOf = findOutOf(words, 0);
  const scale = Number(SCALE.exec(after)?.[1] ?? (outOf ? words[outOf]?.word.text : undefined));
  // "3 de 10" may count pages; with decimals or stars it does not.
  if ([5, 10, 100].includes(scale)) return value <= scale && (outOf !== 1 || value % 1 > 0 || findStars(words, 2) > 0);
  if (value <= HIGHEST_STARS && (/[★⭐]\s?$/.test(before) || /^\s?[★⭐]/.test(after) || findStars(words, 0)))
    return true;
  const label = /[^\d.,;|·(]*$/.exec(before)?.[0] ?? '';
  // "4.35 avg rating", but not "12 ratings".
  const isCalledAfter = value % 1 > 0 && headerKind(/^[\p{L} ]*/u.exec(after)?.[0] ?? '') === 'rating';
  return value <= HIGHEST_RATING && (headerKind(label) === 'rating' || isCalledAfter);
}

/** A rating that says it is one, on its own scale: "4.5/5", "4 out of 5", "★★★★☆", "Rating: 86%". */
export function statedRating(text: string): number | undefined {
  for (const { 0: written, index } of text.matchAll(MARK)) {
    const value = Number(written.replace(',', '.'));
    const end = index + written.length;
    const [before, after] = [text.slice(Math.max(0, index - LABEL_CHARS), index), text.slice(end, end + LABEL_CHARS)];
    if (isRating(value, before, after)) return value;
  }
  const [, stars, half] = STAR_ROW.exec(text) ?? [];
  return stars ? stars.length + (half ? 0.5 : 0) : undefined;
}

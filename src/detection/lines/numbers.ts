// Prices, fractions and powers are typeset in pieces, which must neither fuse nor fall apart.

import { remembering } from '../../text/tally.ts';
import { holderOf } from '../page/boxes.ts';
import type { Box, Outline } from '../page/outline.ts';
import { styleOf } from '../page/styles.ts';

const SIGN = '[$¢-¥₠-₿]';
const CURRENCY = new RegExp(`^(?:[A-Z]{0,2} ?${SIGN}|kr\\.?|zł|Kč|Rs\\.?)$`);
const AMOUNT_AFTER_SIGN = new RegExp(`(?:${SIGN}|\\b[A-Z]{3})\\s*\\d[\\d.,]*$`);
const SIGN_AFTER_CENTS = new RegExp(`^\\d\\d\\s*(?:${SIGN}|kr|zł|Kč)`);
// Enough of the text on either side to hold an amount and its currency.
const REACH = 16;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

const isDigit = (character = ''): boolean => character >= '0' && character <= '9';

const isCurrencyCode = remembering((code: string) => Intl.supportedValuesOf('currency').includes(code));
const isCurrency = (text: string): boolean => CURRENCY.test(text) || (/^[A-Z]{3}$/.test(text) && isCurrencyCode(text));

const isSuperscript = ({ parent }: Box): boolean => parent?.tag === 'sup' || parent?.parent?.tag === 'sup';

function isRaised(word: Box, before: Box): boolean {
  if (isSuperscript(word) || /cents|fraction|decimal/i.test(word.parent?.classes ?? '')) return true;
  const sizeOf = (box: Box): number => Number.parseFloat(styleOf(box.parent?.node as Element)('font-size'));
  return sizeOf(word) < sizeOf(before);
}

/** A currency between two numbers goes with the one that shares a smaller box with it, or else as is its custom. */
function goesWithNext({ text }: Outline, before: Box | undefined, currency: Box, next: Box | undefined): boolean {
  if (!next || !isDigit(text[next.from])) return false;
  if (!before || !isDigit(text[before.to - 1])) return true;
  const nearer = holderOf(currency, next).depth - holderOf(before, currency).depth;
  return nearer === 0 ? /[$£¥₹A-Z]$/.test(text.slice(currency.from, currency.to)) : nearer > 0;
}

/** What `word` adds to the digits that `before` ends with, if it is their fraction, cents or power. */
function smallDigits({ text }: Outline, before: Box, word: Box): string | undefined {
  const own = text.slice(word.from, word.to);
  const left = text.slice(Math.max(0, before.to - REACH), before.to);
  const right = text.slice(word.from, word.to + REACH);
  const touches = before.to === word.from;
  if (word.parent === before.parent || !word.parent || word.parent.index < before.index) return undefined;
  if (touches && /^\d\d?\s?[/⁄]\s?\d\d?(?![\d/])/.test(right)) return ` ${own}`;
  if (/^\d\d/.test(own) && (own.length === 2 || isCurrency(own.slice(2).trim())) && !/[.,]\d\d?$/.test(left)) {
    const isPrice = AMOUNT_AFTER_SIGN.test(left) || SIGN_AFTER_CENTS.test(right);
    const isAlone = holderOf(before, word).chars <= REACH && own.length === 2;
    const areCents = touches
      ? isPrice || (own.length === 2 && !/(?:^|\D)(?:2|10)$/.test(left) && isRaised(word, before))
      : isPrice && isAlone && isRaised(word, before);
    if (areCents) return (/\.\d{3}$/.test(left) ? ',' : '.') + own;
  }
  if (!touches || !isSuperscript(word) || !/^[-−]?\d+$/.test(own)) return undefined;
  return own.replace(/./g, (digit) => SUPERSCRIPTS[Number(digit)] ?? '⁻');
}

/** The text that `words[at]` adds to the word before it, if the two are pieces of one number or price. */
export function numberPiece(outline: Outline, words: Box[], at: number): string | undefined {
  const { text } = outline;
  const before = words[at - 1];
  const word = words[at];
  if (!before || !word) return undefined;
  const followsDigit = isDigit(text[before.to - 1]);
  const isNumber = isDigit(text[word.from]);
  if (!followsDigit && !isNumber) return undefined;
  const own = text.slice(word.from, word.to);
  const previous = text.slice(before.from, before.to);
  const gap = text.slice(before.to, word.from);
  // A flex box makes each piece a block, so a line feed here shows as no gap at all.
  const space = gap === ' ' || (gap !== '' && /^[A-Za-z]|[A-Za-z]$/.test(followsDigit ? own : previous)) ? ' ' : '';
  if (!followsDigit) {
    if (isCurrency(previous)) return goesWithNext(outline, words[at - 2], before, word) ? space + own : undefined;
    const isAfterPoint = /^\d\d$/.test(own) && /\d\s?[.,]$/.test(text.slice(Math.max(0, before.to - 3), before.to));
    return isAfterPoint && gap !== ' ' && holderOf(before, word).chars <= REACH ? own : undefined;
  }
  if (isCurrency(own)) return goesWithNext(outline, before, word, words[at + 1]) ? undefined : space + own;
  if (/^[.,](?:\d\d|[-–])?$/.test(own) && gap !== ' ' && holderOf(before, word).chars <= REACH) return own;
  return isNumber || gap === '' ? smallDigits(outline, before, word) : undefined;
}

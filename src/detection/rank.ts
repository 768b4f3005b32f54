import { pageWording } from '../text/languages/index.ts';
import { LETTER } from './wording.ts';

export interface Ranked {
  /** Absent when the text does not start with a rank. */
  rank?: number;
  /** The rest, which is empty when the rank stood alone. */
  text: string;
}

// Latin, Arabic, Persian, Devanagari, Bengali, Thai and full-width.
const DIGITS = '0-9٠-٩۰-۹०-९০-৯๐-๙０-９';
const NUMBER = `([${DIGITS}]{1,5}|[一二三四五六七八九十]{1,3}(?=[、.．位名)）]))`;
const WORD = `n\\.?[º°]|№|${pageWording('rankLabel')}`;
const PLACE = pageWording('place');
const ORDINAL = pageWording('ordinalEnding');
const STOP = String.raw`\s?[.):\]．）、：】#]{1,2}(?![${DIGITS}])`;
const FORMS = [
  // "#3", "No. 3", "Step 3:", "=3", "T3"
  String.raw`(?:(?:${WORD})\s*#?|[#＃=]\s?)${NUMBER}(?:${STOP}|(?=\s|$))`,
  // "Top 3:", but not "Top 3 films" or "Place 3 eggs"
  `(?:T-?|(?:${PLACE}|top) )${NUMBER}(?:${STOP}|$)`,
  // "3rd place", "3º lugar", "3. Platz:"
  String.raw`${NUMBER}(?:${ORDINAL}|[.°])?\s*(?:${PLACE})(?=\s*(?:[:–—-]|$))`,
  String.raw`${NUMBER}(?:${ORDINAL}|°)\s*(?:${PLACE})(?!${LETTER})`,
  // "3º", and "3rd" only before a mark, since "21st Century Fox" is a name
  String.raw`${NUMBER}(?:\.?[ºª]|°(?!\s?[CF]\b)|=)(?:${STOP}|(?=\s|$))`,
  String.raw`${NUMBER}(?:${ORDINAL})(?:${STOP}|(?=\s[–—-]|$))`,
  `[第제]?\\s?${NUMBER}\\s?[位名위]`,
  // "3.", "3)", "(3)", "3 -"
  `[(（[【第]?${NUMBER}${STOP}`,
  String.raw`${NUMBER}\s?[–—|•·/-](?=\s+\D|$)`,
];
const RANK = new RegExp(
  String.raw`^\s*(?:${FORMS.join('|')})(?:\s*\(${pageWording('tie')}\))?(?:\s*[:：–—|]|\s*-(?=\s))?\s*`,
  'i',
);
const SYMBOL = /^\s*(?:([①-⑳❶-❿])|(🥇|🥈|🥉)|(\d)\ufe0f?\u20e3)\s*/u;
const BARE_NUMBER = new RegExp(`^([${DIGITS}]{1,5})(?:\\s+|$)`);
// "3rd Alder", "3e Aulne" and "3-Alder", but not "3-inch".
const LOOSE_ORDINAL = new RegExp(String.raw`^(\d{1,3})(?:${ORDINAL}\s+|-(?=[A-Z][a-z]))`);
const ROMAN_UNITS = ' I II III IV V VI VII VIII IX'.split(' ');
const ROMAN = /^(?=[IVX])(X{0,3})(I[XV]|V?I{0,3})[.)]\s+/;
// "1994: The Lion King" starts with a year.
const YEARS = { from: 1500, to: 2100 };
// A long ranking may skip a number here and there.
const STEADY_STEPS = 0.9;

function valueOfDigits(digits: string): number {
  if (/[一-四]/.test(digits)) {
    const [tens = '', units] = digits.split('十');
    const digit = (sign: string): number => (sign ? '一二三四五六七八九'.indexOf(sign) + 1 : 0);
    return units === undefined ? digit(tens) : 10 * (digit(tens) || 1) + digit(units);
  }
  // A script's zero has a code point that ends in 0, or in 6 in the scripts of India.
  return Number(digits.replace(/./g, (digit) => String((digit.charCodeAt(0) % 16) - (/[०-৯]/.test(digit) ? 6 : 0))));
}

/** Takes a leading rank ("3.", "#3", "3º", "第3位") off a text. A bare number, a year or a decimal is not one. */
export function splitRank(text: string): Ranked {
  const symbol = SYMBOL.exec(text);
  if (symbol) {
    const [whole, circled, medal, keycap] = symbol;
    const rank =
      (circled && ('❶❷❸❹❺❻❼❽❾❿'.indexOf(circled) + 1 || circled.normalize('NFKC'))) ??
      keycap ??
      ['🥇', '🥈', '🥉'].indexOf(medal ?? '') + 1;
    return { rank: Number(rank), text: splitRank(text.slice(whole.length)).text };
  }
  const match = RANK.exec(text);
  const digits = match?.slice(1).find(Boolean);
  if (!match || !digits) return { text };
  const rank = valueOfDigits(digits);
  return rank >= YEARS.from && rank <= YEARS.to ? { text } : { rank, text: text.slice(match[0].length) };
}

/** As `splitRank`, but takes a bare or Roman number too. Only its neighbours can show whether that is a rank. */
export function splitNumber(text: string): Ranked {
  const ranked = splitRank(text);
  if (ranked.rank !== undefined) return ranked;
  const roman = ROMAN.exec(text);
  if (roman)
    return {
      rank: 10 * (roman[1]?.length ?? 0) + ROMAN_UNITS.indexOf(roman[2] ?? ''),
      text: text.slice(roman[0].length),
    };
  const match = BARE_NUMBER.exec(text) ?? LOOSE_ORDINAL.exec(text);
  return match?.[1] ? { rank: valueOfDigits(match[1]), text: text.slice(match[0].length) } : ranked;
}

/** Whether numbers count up or down as ranks do: by one, or past a tie (1, 2, 2, 4). Years do not. */
export function isCounting(numbers: readonly number[]): boolean {
  const [first = 0] = numbers;
  const last = numbers.at(-1) ?? 0;
  const rising = last > first ? numbers : numbers.toReversed();
  const start = rising[0] ?? 0;
  if (first === last || (start >= YEARS.from && start <= YEARS.to)) return false;
  const steps = rising.filter((number, index) => number === start + index || number === (rising[index - 1] ?? -1) + 1);
  const inOrder = rising.every((number, index) => number >= (rising[index - 1] ?? 0));
  const ties = numbers.length - new Set(numbers).size;
  return inOrder && ties <= numbers.length / 2 && steps.length + ties >= STEADY_STEPS * numbers.length;
}

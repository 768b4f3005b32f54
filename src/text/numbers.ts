const FRACTION_SIGN = '[¼-¾⅐-⅞]';
const FRACTION = `(?:${FRACTION_SIGN}|\\d{1,2} ?[/⁄] ?\\d{1,2}(?!\\d))`;
// Thousands are set off by a point, a comma, an apostrophe or a space. India groups the higher digits in twos.
const GROUPED = "[1-9]\\d{0,2}(?:(?:,\\d\\d){1,3},\\d{3}|(?:[.,'’ \\u00a0\\u202f]\\d{3}){1,5})(?!\\d)";

/** The source of a pattern for a number in figures: "1,208.50", "1 208,50", ".5". */
export const DECIMAL = `(?:(?:${GROUPED}|\\d{1,15})(?:[.,]\\d{1,15})?|\\.\\d{1,15})`;
/** The same, or a fraction: "½", "1½", "1 1/2", "1-1/2". */
export const NUMBER = `(?:\\d{1,3}[ \\u00a0-]?${FRACTION_SIGN}|(?:\\d{1,3}[ \\u00a0-])?${FRACTION}|${DECIMAL})`;

const WHOLE_AND_FRACTION = /^(?:(\d+)[\s-])?(\d+) ?[/⁄] ?(\d+)$/;

/** A lone mark before three digits groups thousands, unless only a zero stands before it. */
function decimalValue(written: string): number {
  const mark = Math.max(written.lastIndexOf('.'), written.lastIndexOf(','));
  if (mark < 0) return Number(written.replace(/\D/g, ''));
  const [whole, tail] = [written.slice(0, mark), written.slice(mark + 1)];
  const groups = tail.length === 3 && (whole.includes(written.charAt(mark)) || /^[1-9]\d{0,2}$/.test(whole));
  return Number(`${whole.replace(/\D/g, '')}${groups ? '' : '.'}${tail}`);
}

/** The value of a text that `NUMBER` matches. Not finite for a fraction over zero. */
export function numberValue(written: string): number {
  const spelt = written.replace(/[\s-]?([¼-¾⅐-⅞])/, (_, sign: string) => ` ${sign.normalize('NFKD')}`).trim();
  const [, whole = 0, above, below] = WHOLE_AND_FRACTION.exec(spelt) ?? [];
  return above ? Number(whole) + Number(above) / Number(below) : decimalValue(spelt);
}

const CURRENCY = '(?:[A-Z]{0,2}\\p{Sc}|[A-Z]{3}(?= )|kr\\.?|Rs\\.?)';
const OPENING_NUMBER = new RegExp(`^[\\s(#~≈<>+★]{0,4}([-−])?(?:${CURRENCY}\\s?)?([-−])?(${NUMBER})(.{0,2})`, 'u');
const LABELLED_PRICE = new RegExp(`^\\D{1,20}?\\p{Sc}\\s?()()(${DECIMAL})(.{0,2})`, 'u');
// "9/10" is a mark and "3/4/2024" a date. Measures come in halves, thirds, quarters and eighths.
const NOT_A_FRACTION = /^(\d+) ?\/ ?(?![2348]$)\d+$/;
const MULTIPLES: Readonly<Record<string, number>> = { k: 1e3, K: 1e3, M: 1e6, B: 1e9 };

/** The number that a cell opens with, or its price after a label, for sorting. "Apollo 11" has none. */
export function readNumber(text: string): number | undefined {
  const [, minus, laterMinus, written, after = ''] = OPENING_NUMBER.exec(text) ?? LABELLED_PRICE.exec(text) ?? [];
  if (!written) return undefined;
  const multiple = MULTIPLES[after.replace(/[^\p{L}]$/u, '')] ?? 1;
  return (minus || laterMinus ? -1 : 1) * multiple * numberValue(NOT_A_FRACTION.exec(written)?.[1] ?? written);
}

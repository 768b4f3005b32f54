// Apostrophes count as part of the start, so that text which already looks guarded survives a round trip.
const FORMULA_START = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r])/;
const NEGATIVE_NUMBER = /^-\p{Sc}?[.,]?\d[\d.,]*(?:e[+-]?\d+|%)?$/iu;

function looksLikeFormula(text: string): boolean {
  return FORMULA_START.test(text) && !NEGATIVE_NUMBER.test(text);
}

/** Puts an apostrophe before text that a spreadsheet would run. A negative number stays a number. */
export function guardFormula(text: string): string {
  return looksLikeFormula(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && looksLikeFormula(text.slice(1)) ? text.slice(1) : text;
}

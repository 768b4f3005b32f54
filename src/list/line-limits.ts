import { LIMITS } from './limits.ts';
import type { Line } from './model.ts';
import { problem } from './problems.ts';

/** Throws if there are too many lines or an element is too long. */
export function checkLineLimits(lines: readonly Line[]): void {
  if (lines.length > LIMITS.linesInList) throw problem('tooManyLines', { limit: LIMITS.linesInList });
  const long = lines.findIndex(({ elements }) => elements.some((text) => text.length > LIMITS.charactersInElement));
  if (long >= 0) throw problem('elementTooLong', { line: long + 1, limit: LIMITS.charactersInElement });
}

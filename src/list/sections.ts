import type { Line } from './model.ts';

/** The subheading to show above the line at `at`: '' where a section ends and none begins, `undefined` within one. */
export function sectionStartingAt(lines: readonly Line[], at: number): string | undefined {
  const section = lines[at]?.section ?? '';
  return section === (lines[at - 1]?.section ?? '') ? undefined : section;
}

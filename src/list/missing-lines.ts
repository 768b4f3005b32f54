import { type Line, lineText } from './model.ts';

export interface PlacedLine {
  line: Line;
  at: number;
}

/** Those of `lines` whose text `others` lack, with their places. */
export function linesMissingFrom(others: readonly Line[], lines: readonly Line[]): PlacedLine[] {
  const texts = new Set(others.map(lineText));
  return lines.flatMap((line, at) => (texts.has(lineText(line)) ? [] : { line, at }));
}

import { type Correction, type DetailedList, lineText } from '../list/model.ts';
import type { CompareOptions } from './options.ts';

/** A list read once, so that it can be paired with many others. Opaque outside this folder. */
export interface PreparedList {
  list: DetailedList;
  lines: Set<string>[];
  corrections: Correction[];
}

export function wordsOf(text: string): Set<string> {
  return new Set(
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/\p{L}[\p{L}\p{N}]*/gu),
  );
}

export function prepareList(list: DetailedList, _options: CompareOptions = {}): PreparedList {
  return { list, lines: list.lines.map((line) => wordsOf(lineText(line))), corrections: list.corrections ?? [] };
}

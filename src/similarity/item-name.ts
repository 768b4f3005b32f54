import { lineText, type WebList } from '../list/model.ts';

/** For each line, the text as written that names its item. */
export function itemNames(list: WebList): string[] {
  return list.lines.map((line) => line.elements.find((text) => /\p{L}/u.test(text)) ?? lineText(line));
}

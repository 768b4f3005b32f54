import type { Box, Outline } from './outline.ts';

/** The boxes of one line, in reading order. */
export type Row = [Box, ...Box[]];

/** The boxes from a block down to its words, through the bold type or link that may wrap them. */
export const WRAPPING_BOXES = 4;

/** Whether only a line feed and a space lie between the end of one box and the start of a later one. */
export const areAdjacent = (before: Box, after: Box): boolean => after.from - before.to <= 2;

export const lastOf = (row: Row): Box => row[row.length - 1] ?? row[0];
export const isRow = (boxes: Box[]): boxes is Row => boxes.length > 0;
export const isBold = (box: Box): boolean => box.tag === 'b' || box.tag === 'strong';

export function attributeOf(box: Box | undefined, name: string): string | undefined {
  return (box?.node as Element | undefined)?.getAttribute?.(name) ?? undefined;
}

export const isHeading = (box: Box): boolean => box.level > 0;

/** The text between two offsets, on one line. */
export function textBetween({ text }: Outline, from: number, to: number): string {
  return text.slice(from, to).replace(/ ?\n/g, ' ').trim();
}

export function textOf(outline: Outline, box: Box, limit = box.to): string {
  return textBetween(outline, box.from, Math.min(box.to, box.from + limit));
}

/** The first box in `row` that passes `test`, looking at no more than `limit` of them. */
export function findIn(
  { boxes }: Outline,
  row: Row,
  test: (box: Box) => boolean,
  limit = boxes.length,
): Box | undefined {
  const end = Math.min(lastOf(row).end, row[0].index + limit);
  for (let index = row[0].index; index < end; index++) {
    const box = boxes[index];
    if (box && test(box)) return box;
  }
  return undefined;
}

/** `box` or its nearest ancestor that passes `test`, among the boxes from the index `floor` on. */
export function closest(box: Box, floor: number, test: (box: Box) => unknown): Box | undefined {
  let at: Box | undefined = box;
  while (at && at.index >= floor && !test(at)) at = at.parent;
  return at && at.index >= floor ? at : undefined;
}

/** The fewest whole boxes that cover the indexes from `start` up to `end`. */
export function boxesBetween({ boxes }: Outline, start: number, end: number): Box[] {
  const covering: Box[] = [];
  for (let box = boxes[start]; box && box.index < end; box = boxes[box.end <= end ? box.end : box.index + 1]) {
    if (box.end <= end) covering.push(box);
  }
  return covering;
}

/** The smallest box that holds `first` and the later box `last`, and is not `first` itself. */
export function holderOf(first: Box, last: Box): Box {
  let holder = first.parent ?? first;
  while (holder.parent && holder.end < last.end) holder = holder.parent;
  return holder;
}

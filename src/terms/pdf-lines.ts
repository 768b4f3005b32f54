import { joinWords } from './words.ts';

/** Text in one font. Lengths are in points, and `y` grows up the page. */
export interface Run {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  isBold: boolean;
  isLink: boolean;
}

export interface PdfLine {
  text: string;
  y: number;
  /** That of most of its text. */
  size: number;
  isBold: boolean;
  isLink: boolean;
  boldParts: string[];
}

// In font sizes. The lines of a paragraph are about 1.2 to 1.6 apart.
const PARAGRAPH_GAP = 1.75;
const WORD_GAP = 0.15;
const CELL_GAP = 0.9;

export function commonestSize(parts: readonly { text: string; size: number }[]): number {
  const characters = new Map<number, number>();
  for (const { text, size } of parts) {
    const rounded = Math.round(size * 2) / 2;
    characters.set(rounded, (characters.get(rounded) ?? 0) + text.length);
  }
  return [...characters].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

// Links are often bold only to show that they are links.
const isStressed = (run: Run | undefined): boolean => run?.isBold === true && !run.isLink;

function toLine(runs: Run[]): PdfLine {
  let text = '';
  const boldParts: string[] = [];
  runs.forEach((run, at) => {
    const before = runs[at - 1];
    const gap = before ? (run.x - before.x - before.width) / run.size : 0;
    const space = gap > CELL_GAP ? '\n' : gap > WORD_GAP ? ' ' : '';
    text += space + run.text;
    if (isStressed(run)) boldParts.push(isStressed(before) ? boldParts.pop() + space + run.text : run.text);
  });
  return {
    text,
    y: runs[0]?.y ?? 0,
    size: commonestSize(runs),
    isBold: runs.every(isStressed),
    isLink: runs.every((run) => run.isLink || !/\p{L}/u.test(run.text)) && runs.some((run) => run.isLink),
    boldParts,
  };
}

/** Mends a table's header cell that wraps, which shows by the cells beside it. */
function unwrapHeaders(runs: Run[]): Run[] {
  const mended: Run[] = [];
  runs.forEach((run, at) => {
    const [beside, above, next] = [mended.at(-2), mended.at(-1), runs[at + 1]];
    const drop = above?.isBold && run.isBold && above.size === run.size ? (above.y - run.y) / run.size : 0;
    const hasCellAfter = next && next.y > run.y && next.x > run.x;
    const hasCellBefore = beside?.isBold && beside.y >= run.y && beside.x + beside.width < run.x;
    const isWrapped = above && drop > 1 && drop < PARAGRAPH_GAP && (hasCellAfter || hasCellBefore);
    if (isWrapped) mended.splice(-1, 1, { ...above, text: `${above.text} ${run.text}`, width: 0 });
    else mended.push(run);
  });
  return mended;
}

export function toLines(runs: Run[]): PdfLine[] {
  const rows: Run[][] = [];
  for (const run of unwrapHeaders(runs.filter(({ text }) => text.trim() !== ''))) {
    const row = rows.at(-1);
    const last = row?.at(-1);
    if (row && last && Math.abs(run.y - last.y) < Math.max(run.size, last.size) / 2) row.push(run);
    else rows.push([run]);
  }
  return rows.map(toLine);
}

/** Joins the lines of each paragraph or heading, and mends words that were hyphenated between them. */
export function toBlocks(lines: PdfLine[], headingSize: number): PdfLine[] {
  const blocks: PdfLine[] = [];
  for (const line of lines) {
    const block = blocks.at(-1);
    const drop = block ? block.y - line.y : 0;
    const isAlike = block?.size === line.size && block.isBold === line.isBold && block.isLink === line.isLink;
    // Outside headings, a capital after a break more often opens a new item than goes on with a sentence.
    const mayGoOn = line.size >= headingSize || /^[\p{Ll}\p{Lo}]/u.test(line.text);
    const goesOn = mayGoOn && drop > 0 && drop < PARAGRAPH_GAP * line.size;
    if (!block || !isAlike || !goesOn) {
      blocks.push({ ...line, boldParts: [...line.boldParts] });
      continue;
    }
    const isHyphenated = /\p{Ll}[-‐\u00ad]$/u.test(block.text.slice(-2));
    const joint = joinWords([block.text.slice(-1), line.text.charAt(0)]).includes(' ') ? ' ' : '';
    block.text = isHyphenated ? block.text.slice(0, -1) + line.text : block.text + joint + line.text;
    block.y = line.y;
    block.boldParts.push(...line.boldParts);
  }
  return blocks;
}

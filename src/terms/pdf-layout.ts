import type { Example } from './example.ts';
import { joinWords } from './words.ts';

/** Text in one font. Lengths are in points, and `y` grows up the page. */
export interface Run {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  isBold: boolean;
}

interface Line {
  text: string;
  y: number;
  /** That of most of its text. */
  size: number;
  isBold: boolean;
  boldParts: string[];
}

// Headings are at least a step of the usual type scales above the body.
const HEADING_SCALE = 1.12;
// These three are in font sizes. Lines of a paragraph are about 1.2 to 1.6 apart.
const PARAGRAPH_GAP = 1.75;
const WORD_GAP = 0.15;
const CELL_GAP = 1.5;
// A header or footer is among this many lines at the top or bottom of a page.
const EDGE_LINES = 2;
const PAGE_NUMBER = /^\W*(?:\p{L}+\.? )?(?:\d+|[ivx]+)(?: ?(?:\/|\p{L}{2,3}) ?\d+)?\W*$/u;

function commonestSize(parts: readonly { text: string; size: number }[]): number {
  const characters = new Map<number, number>();
  for (const { text, size } of parts) {
    const rounded = Math.round(size * 2) / 2;
    characters.set(rounded, (characters.get(rounded) ?? 0) + text.length);
  }
  return [...characters].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

function toLine(runs: Run[]): Line {
  let text = '';
  const boldParts: string[] = [];
  runs.forEach((run, at) => {
    const before = runs[at - 1];
    const gap = before ? (run.x - before.x - before.width) / run.size : 0;
    const space = gap > CELL_GAP ? '\n' : gap > WORD_GAP ? ' ' : '';
    text += space + run.text;
    if (run.isBold) boldParts.push(before?.isBold ? boldParts.pop() + space + run.text : run.text);
  });
  return { text, y: runs[0]?.y ?? 0, size: commonestSize(runs), isBold: runs.every((run) => run.isBold), boldParts };
}

function toLines(runs: Run[]): Line[] {
  const rows: Run[][] = [];
  for (const run of runs.filter(({ text }) => text.trim() !== '')) {
    const row = rows.at(-1);
    const last = row?.at(-1);
    if (row && last && Math.abs(run.y - last.y) < Math.max(run.size, last.size) / 2) row.push(run);
    else rows.push([run]);
  }
  return rows.map(toLine);
}

/** Drops page numbers, and small lines that recur at one height near the edge of several pages. */
function withoutRunningLines(pages: Line[][], bodySize: number): Line[][] {
  const keyOf = ({ text, y }: Line): string => `${Math.round(y)} ${text.replace(/\d+/g, '')}`;
  const edges = pages.map((lines) => lines.toSorted((a, b) => a.y - b.y));
  const nearEdge = edges.flatMap((lines) =>
    lines.filter((_, at) => at < EDGE_LINES || at >= lines.length - EDGE_LINES),
  );
  const counts = new Map<string, number>();
  for (const line of nearEdge) counts.set(keyOf(line), (counts.get(keyOf(line)) ?? 0) + 1);
  const running = new Set(
    nearEdge
      .filter(({ size }) => size < HEADING_SCALE * bodySize)
      .filter((line) => PAGE_NUMBER.test(line.text) || (counts.get(keyOf(line)) ?? 0) > 1),
  );
  return pages.map((lines) => lines.filter((line) => !running.has(line)));
}

/** Joins the lines of each paragraph or heading, and mends words that were hyphenated between them. */
function toBlocks(lines: Line[]): Line[] {
  const blocks: Line[] = [];
  for (const line of lines) {
    const block = blocks.at(-1);
    const drop = block ? block.y - line.y : 0;
    const isAlike = block?.size === line.size && block.isBold === line.isBold;
    // A capital after a break more often opens a new item than goes on with a sentence.
    const goesOn = drop > 0 && drop < PARAGRAPH_GAP * line.size && /^[\p{Ll}\p{Lo}]/u.test(line.text);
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

/** The text of a PDF's pages. Font size and weight stand in for the tags of a web page. */
export function readLayout(pages: Run[][]): Example {
  const bodySize = commonestSize(pages.flat());
  const blocksByPage = withoutRunningLines(pages.map(toLines), bodySize).map(toBlocks);
  const blocks = blocksByPage.flat();
  const isHeading = ({ size }: Line): boolean => size >= HEADING_SCALE * bodySize;
  const emphasised = blocks.flatMap((block) => (isHeading(block) || block.isBold ? [block.text] : block.boldParts));
  const [largest] = (blocksByPage[0] ?? []).filter(isHeading).sort((a, b) => b.size - a.size);
  return {
    text: blocks.map(({ text }) => text).join('\n'),
    emphasised: emphasised.flatMap((text) => text.split('\n')),
    title: largest?.text ?? '',
  };
}

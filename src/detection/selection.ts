import type { Line } from '../list/model.ts';
import { best, sum } from '../text/tally.ts';
import { capture } from './capture.ts';
import type { DetectedList, DetectOptions } from './detected-list.ts';
import { contextOf, LABEL } from './lines/context.ts';
import { writtenRanks } from './lines/ranks.ts';
import { joinWords } from './lines/words.ts';
import { lastOf } from './page/boxes.ts';
import { isElement, parentOf } from './page/flat-tree.ts';
import { type Box, TEXT } from './page/outline.ts';
import { type Survey, settingOf, survey } from './survey.ts';

/** The selected stretch of the outline's text. */
interface Span {
  from: number;
  to: number;
  words: Box[];
}

// Rows must make up this much of a selection for it to be read as those rows.
const COVERAGE = 0.85;

function spanOf({ outline }: Survey, range: Range): Span | undefined {
  const words = outline.boxes.filter((box) => box.tag === TEXT && range.intersectsNode(box.node));
  // A text whose line feeds part lines has several boxes, and an offset counts from the first.
  const offsetIn = (node: Node, offset: number): number =>
    (words.find((box) => box.node === node)?.from ?? 0) +
    (node.nodeValue ?? '').slice(0, offset).replace(/\s+/g, ' ').trimStart().length;
  const [first] = words;
  const last = words.at(-1);
  if (!first || !last) return undefined;
  const from = first.node === range.startContainer ? offsetIn(first.node, range.startOffset) : first.from;
  const to = last.node === range.endContainer ? Math.min(last.to, offsetIn(last.node, range.endOffset)) : last.to;
  return { from, to, words: words.filter((box) => box.to > from && box.from < to) };
}

/** The selected rows of a list, with their fields, ranks and links. */
function selectedRows(found: Survey, { from, to }: Span): DetectedList | undefined {
  const fitting = found.entries.flatMap((entry) => {
    const rows = entry.traits.rows.filter((row) => lastOf(row).to > from && row[0].from < to);
    const inside = sum(rows, (row) => Math.min(to, lastOf(row).to) - Math.max(from, row[0].from) + 1);
    const header = entry.traits.table?.columns?.join(' ').length ?? 0;
    return rows.length > 1 && inside + header >= COVERAGE * (to - from) ? { entry, rows } : [];
  });
  const chosen = best(fitting, ({ entry }) => entry.score);
  if (!chosen) return undefined;
  const selected = new Set<Node | undefined>(chosen.rows.map(([box]) => box.node));
  // Lines that share a text node cannot be told apart by it.
  if (selected.size < chosen.rows.length) return undefined;
  const whole = capture(found, chosen.entry.traits);
  const isSelected = (_: unknown, at: number): boolean => selected.has(whole.rows[at]?.[0]);
  return {
    ...whole,
    list: { ...whole.list, lines: whole.list.lines.filter(isSelected) },
    rows: whole.rows.filter(isSelected),
  };
}

/** A line for each selected block; one block is parted at its line breaks, semicolons or commas. */
function selectedText({ outline }: Survey, span: Span, range: Range): { text: string; nodes: Node[] }[] {
  const blocks: Box[][] = [];
  for (const [at, word] of span.words.entries()) {
    const before = span.words[at - 1];
    if (!before || outline.text.slice(before.to, word.from).includes('\n')) blocks.push([]);
    blocks.at(-1)?.push(word);
  }
  const lines = blocks.map((words) => ({
    text: joinWords(
      outline,
      words.map((box) => ({ ...box, from: Math.max(span.from, box.from), to: Math.min(span.to, box.to) })),
      0,
    ).trim(),
    nodes: words.map((box) => box.node),
  }));
  const [only] = lines;
  if (!only || lines.length > 1) return lines;
  const keepsBreaks = only.nodes[0]?.parentElement?.closest('pre') && range.toString().trim().includes('\n');
  const mark = [/\s*[;；|•·]\s*/, /,\s+|[，、]/].find((pattern) => pattern.test(only.text));
  const parts = keepsBreaks ? range.toString().split('\n') : mark ? only.text.split(mark) : [only.text];
  return parts.map((text) => ({ text: text.trim(), nodes: only.nodes })).filter(({ text }) => text);
}

/** The selected text as a list; undefined when nothing visible is selected. */
export function listFromSelection(selection: Selection, options: DetectOptions = {}): DetectedList | undefined {
  if (selection.rangeCount === 0 || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  const holder = range.commonAncestorContainer;
  const container = isElement(holder) ? holder : parentOf(holder);
  if (!container) return undefined;
  const found = survey(container.ownerDocument.body ?? container, settingOf(container, options), { isThorough: true });
  const span = spanOf(found, range);
  const start = span?.words[0];
  if (!span || !start) return undefined;
  const rows = selectedRows(found, span);
  if (rows) return rows;

  const parts = selectedText(found, span, range);
  const ranked = writtenRanks(
    parts.map(({ text }) => text),
    false,
  );
  const lines = parts.map(({ text }, at): Line => {
    const { rank, text: rest } = ranked?.[at] ?? { text };
    return { elements: [rest || text], ...(rank !== undefined && { rank }) };
  });
  const context = contextOf(start.node, container, LABEL + 1, found.look);
  return {
    list: { link: found.url, pageTitle: found.page.title, ...context, lines },
    container,
    rows: parts.map(({ nodes }) => nodes),
  };
}

// Rows that stand in for lines, such as "Loading…", are told by their build: their words differ from site to site.
import type { DetectedList } from '../../detection/detected-list.ts';
import { isElement, lineageOf } from '../../detection/page/flat-tree.ts';
import { type Line, lineText } from '../../list/model.ts';
import { sample, share } from '../../text/tally.ts';
import { textKey } from './recognise.ts';

const BUSY = '[aria-busy=true], [role=progressbar]';
const NOTICE = '[role=status], [role=alert]';
const CELL = ':scope > :is(td, th, [role$=cell])';
const LINES_SAMPLED = 50;
// Any one sign also fits some real lines.
const SIGNS_NEEDED = 2;
// A list may have a line or two that are bare, and its loading row may be among the lines so far.
const NEARLY_ALL = 0.95;

const fieldCount = ({ elements }: Line): number => elements.filter(Boolean).length;
const endsInEllipsis = (line: Line): boolean => /(?:…|\.\.\.)$/.test(lineText(line).trim());
const QUALITIES = [
  (line: Line) => line.href !== undefined,
  (line: Line) => fieldCount(line) > 1,
  (line: Line) => /\d/.test(lineText(line)),
];

/** One text and no link: nothing in such a line says that it is an item. */
export const isBare = (line: Line): boolean => line.href === undefined && fieldCount(line) <= 1;

/** Whether all of the row's text is in an element that matches. */
function isAll(row: Element | undefined, selector: string): boolean {
  const holder = row?.matches(selector) ? row : row?.querySelector(selector);
  return !!holder && holder.textContent?.trim() === row?.textContent?.trim();
}

function spansColumns([row, more]: Node[]): boolean {
  const [cell, other] = row && !more && isElement(row) ? row.querySelectorAll(CELL) : [];
  return !other && Number(cell?.getAttribute('colspan') ?? cell?.getAttribute('aria-colspan')) > 1;
}

/** The list without rows that only stand in for lines, judged against those `known`; undefined if none is left. */
export function withoutPlaceholders(found: DetectedList, known: Line[]): DetectedList | undefined {
  const { lines } = found.list;
  const keys = lines.map(textKey);
  const keySet = new Set(keys);
  const rows = found.rows.map((row) => row.find(isElement));
  const isAllNew = (): boolean => !known.some((line) => keySet.has(textKey(line)));
  const isBusy = [...lineageOf(found.container)].some((each) => each.matches('[aria-busy=true]:not(body)'));
  const saysOneThing = keys.length > 1 && keySet.size === 1;
  if (known.length > 0 && (isBusy || saysOneThing) && !lines.some(({ href }) => href) && isAllNew()) return undefined;

  function isUnlike(at: number): boolean {
    const line = lines[at];
    if (!line || line.href !== undefined) return false;
    const isOther = (other: Line): boolean => textKey(other) !== keys[at];
    const usual = sample([...known, ...lines], LINES_SAMPLED).filter(isOther);
    const fellows = rows.filter((_, other) => keys[other] !== keys[at]);
    const signs = [
      isBare(line) && QUALITIES.some((has) => !has(line) && share(usual, has) >= NEARLY_ALL),
      endsInEllipsis(line) && !usual.some(endsInEllipsis),
      isAll(rows[at], NOTICE),
      keys[at] === keys[at - 1] || keys[at] === keys[at + 1],
      isBare(line) && fellows.every((fellow) => fellow?.className !== rows[at]?.className),
    ];
    return usual.length > 0 && signs.filter(Boolean).length >= SIGNS_NEEDED;
  }

  // Among real lines an odd one is more likely real, so only the ends are judged by likeness.
  let [from, to] = [0, lines.length];
  while (to > from && isUnlike(to - 1)) to--;
  while (from < to && isUnlike(from)) from++;
  const hasColumns = [known, lines].some((some) => some.some((line) => fieldCount(line) > 1));
  const isKept = found.rows.map(
    (row, at) => at >= from && at < to && !isAll(rows[at], BUSY) && !(hasColumns && spansColumns(row)),
  );
  if (!isKept.includes(true)) return undefined;
  const kept = <Item>(items: Item[]): Item[] => items.filter((_, at) => isKept[at]);
  return { ...found, list: { ...found.list, lines: kept(lines) }, rows: kept(found.rows) };
}

import type { Line, WebList } from '../../list/model.ts';
import { sectionStartingAt } from '../../list/sections.ts';
import type { Dropped } from '../../list/trim.ts';
import { t } from '../../ui/i18n.ts';
import { quotable, shorten, withoutDirectionControls } from '../../ui/plain-text.ts';
import { checkbox, element } from '../dom.ts';

// Only this many are drawn at once, so the panel opens as quickly for 50,000 lines as for 100.
const LINES_AT_ONCE = 100;
const LONGEST_LINE_SHOWN = 160;

function setKept(dropped: Set<number>, index: number, isKept: boolean): void {
  if (isKept) dropped.delete(index);
  else dropped.add(index);
}

/** The lines are one stop for Tab; the arrow keys move among them. */
function moveAmongLines(event: KeyboardEvent): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const boxes = [...(event.currentTarget as Element).querySelectorAll('input')];
  boxes[boxes.indexOf(event.target as HTMLInputElement) + (event.key === 'ArrowDown' ? 1 : -1)]?.focus();
}

/** A checkbox for each line, which changes `dropped` and then calls `onChange`. */
export function linesView(
  { lines }: WebList,
  dropped: Dropped,
  onChange: () => void,
): { parts: HTMLElement[]; redraw(): void } {
  const rows = element('div', { className: 'lines', role: 'group', ariaLabel: t('linesToKeep') });
  rows.onkeydown = moveAmongLines;
  const ranges = element('select', { ariaLabel: t('linesShown'), hidden: lines.length <= LINES_AT_ONCE });
  for (let from = 0; from < lines.length; from += LINES_AT_ONCE) {
    ranges.append(
      element('option', {}, t('lineRange', { from: from + 1, to: Math.min(from + LINES_AT_ONCE, lines.length) })),
    );
  }
  ranges.onchange = (): void => {
    drawLines();
    rows.scrollTop = 0;
  };
  const all = checkbox(true, (isKept) => {
    for (const at of lines.keys()) setKept(dropped.lines, at, isKept);
    drawLines();
    onChange();
  });

  function lineRow({ rank, elements }: Line, at: number): HTMLElement {
    const box = checkbox(!dropped.lines.has(at), (isKept) => {
      setKept(dropped.lines, at, isKept);
      all.checked = dropped.lines.size === 0;
      all.indeterminate = !all.checked && dropped.lines.size < lines.length;
      onChange();
    });
    box.tabIndex = at % LINES_AT_ONCE === 0 ? 0 : -1;
    const text = elements.filter((field, column) => field && !dropped.columns.has(column)).join(' · ');
    return element(
      'label',
      { className: 'choice' },
      box,
      rank !== undefined && element('span', { className: 'muted' }, `${rank}.`),
      element('bdi', { className: 'clipped' }, withoutDirectionControls(shorten(text, LONGEST_LINE_SHOWN))),
    );
  }

  function drawLines(): void {
    const from = ranges.selectedIndex * LINES_AT_ONCE;
    const drawn = lines.slice(from, from + LINES_AT_ONCE).flatMap((line, offset) => {
      // A range that starts within a section names it again.
      const section = offset === 0 ? line.section || undefined : sectionStartingAt(lines, from + offset);
      const row = lineRow(line, from + offset);
      if (section === undefined) return row;
      return [element('h3', { className: 'clipped', dir: 'auto' }, quotable(section) || t('noSection')), row];
    });
    rows.replaceChildren(...drawn);
  }

  drawLines();
  const allChoice = element('label', { className: 'choice' }, all, element('strong', {}, t('allLines')));
  return { parts: [element('div', { className: 'row spread' }, allChoice, ranges), rows], redraw: drawLines };
}

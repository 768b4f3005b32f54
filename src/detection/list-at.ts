import { capture } from './capture.ts';
import type { DetectedList, DetectOptions } from './detected-list.ts';
import { isSmall, listRound, NEARBY_ELEMENTS, neighbourhoodOf } from './neighbourhood.ts';
import { lineageOf } from './page/flat-tree.ts';
import type { Box, Outline } from './page/outline.ts';
import { rowAt } from './ranking/contest.ts';
import { isNavigation } from './ranking/region.ts';
import type { Traits } from './ranking/traits.ts';
import { type Survey, settingOf, survey } from './survey.ts';
import { best } from './tally.ts';

// With a list already found, its surroundings are read only up to this size, in case it is a field or a part.
const WIDEST_SECOND_LOOK = 4 * NEARBY_ELEMENTS;

/** The box of `element`, or of its nearest ancestor that has one. */
export function boxOf({ boxes }: Outline, element: Element): Box | undefined {
  const lineage = new Set<Node>(lineageOf(element));
  return boxes.findLast((box) => lineage.has(box.node));
}

/** The innermost list that is offered and has `element` in a row, between its rows, or as its container. */
export function offeredAt({ outline, entries }: Survey, element: Element): Traits | undefined {
  const box = boxOf(outline, element);
  if (!box) return undefined;
  const holds = ({ rows, first, last, container, table, shape }: Traits): boolean => {
    if (
      rowAt(rows, box.index) ||
      (box.index > first.index && box.end <= last.end && shape !== 'numbered' && shape !== 'sections')
    )
      return true;
    const whole = table && container.tag === 'tbody' ? (container.parent ?? container) : container;
    const isFilled =
      table !== undefined || (shape === 'lines' && whole.tag === 'p') || last.to - first.from > 0.8 * whole.chars;
    const isRoundRows = box.index <= first.index && box.end >= last.end;
    return (
      isFilled &&
      box.index >= whole.index &&
      box.end <= whole.end &&
      (isRoundRows || table !== undefined || box === first.parent)
    );
  };
  const lists = entries.filter(({ rejection, traits }) => !rejection && holds(traits)).map(({ traits }) => traits);
  return best(lists, ({ first, last }) => first.index - last.end);
}

/**
 * The list that `element` is part of, as `detectLists` would give it; undefined on menus and prose.
 * It reads only the element's neighbourhood, and past that only a list that the element is in.
 */
export function listAt(element: Element, options: DetectOptions = {}): DetectedList | undefined {
  const isListMarkup = /^(?:ul|ol|dl|table|tbody)$/.test(element.localName);
  // The pointer is often on a wrapper's margin, and a wrapper may hold the whole page.
  if (!isListMarkup && !isSmall(element, NEARBY_ELEMENTS)) return undefined;
  if (element.localName === 'html' || element.localName === 'body') return undefined;
  if ([...lineageOf(element)].some(isNavigation)) return undefined;
  const setting = settingOf(element, options);
  const scope = neighbourhoodOf(element);
  let found = survey(scope, setting);
  let traits = offeredAt(found, element);
  const wider = listRound(scope);
  const { isMenu } = setting.regionOf(scope);
  if (wider && !isMenu && (!traits || traits.table || isSmall(wider, WIDEST_SECOND_LOOK))) {
    found = survey(neighbourhoodOf(wider), setting);
    traits = offeredAt(found, element);
  }
  const detected = traits && capture(found, traits);
  return detected?.rows.length ? detected : undefined;
}

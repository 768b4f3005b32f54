import { best, NEARLY_ALL } from '../text/tally.ts';
import { capture } from './capture.ts';
import type { DetectedList, DetectOptions } from './detected-list.ts';
import { type Excerpt, excerptRound, sizeOf } from './excerpt.ts';
import { lineageOf } from './page/flat-tree.ts';
import type { Box, Outline } from './page/outline.ts';
import { rowAt } from './ranking/contest.ts';
import { isNavigation } from './ranking/region.ts';
import type { Traits } from './ranking/traits.ts';
import { type Setting, type Survey, settingOf, survey } from './survey.ts';

// Nearly every page is smaller, and is read whole.
const ELEMENTS_READ = 20_000;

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
      table !== undefined ||
      (shape === 'lines' && whole.tag === 'p') ||
      last.to - first.from > NEARLY_ALL * whole.chars;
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

/** A list as an excerpt shows it. */
export interface ExcerptList {
  survey: Survey;
  traits: Traits;
  /** Whether the list may go on past the excerpt. */
  isCut: boolean;
}

function sightIn({ root, cut }: Excerpt, element: Element, setting: Setting): ExcerptList | undefined {
  const found = survey(root, setting, { childrenToRead: (parent) => cut.get(parent) });
  const traits = offeredAt(found, element);
  return traits && { survey: found, traits, isCut: cut.has(traits.container.node as Element) };
}

/** The list that `element` is part of, judging by about `budget` elements round it. */
export function sightList(element: Element, budget: number, setting: Setting): ExcerptList | undefined {
  const lineage = [...lineageOf(element)];
  if (/^(?:html|body)$/.test(element.localName) || lineage.some(isNavigation)) return undefined;
  // The pointer is often on a wrapper's margin, and a wrapper may hold the whole page.
  const size = sizeOf(element, budget);
  if (size <= budget) return sightIn(excerptRound(element, budget - size), element, setting);
  const row = /^(?:ul|ol|dl|table|tbody)$/.test(element.localName) && element.lastElementChild;
  return row ? sightList(row, budget, setting) : undefined;
}

/** The whole list that `element` is part of, as `detectLists` would give it; undefined on menus and prose. */
export function listAt(element: Element, options: DetectOptions = {}): DetectedList | undefined {
  const setting = settingOf(element, options);
  let sighting = sightList(element, ELEMENTS_READ, setting);
  if (sighting?.isCut) {
    const { container, first } = sighting.traits;
    const row = rowAt(sighting.traits.rows, boxOf(sighting.survey.outline, element)?.index ?? -1)
      ? element
      : (first.node as Element);
    sighting = sightIn(excerptRound(container.node as Element, ELEMENTS_READ), row, setting);
  }
  const detected = sighting && capture(sighting.survey, sighting.traits);
  return detected?.rows.length ? detected : undefined;
}

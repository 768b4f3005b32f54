import { boxOf, sightList } from './list-at.ts';
import { findIn, isHeading, type Row } from './page/boxes.ts';
import { lineageOf } from './page/flat-tree.ts';
import type { Box, Outline } from './page/outline.ts';
import { rowAt } from './ranking/contest.ts';
import { certaintyOf } from './ranking/doubt.ts';
import { PARAGRAPH_CHARS } from './ranking/qualities.ts';
import { settingOf } from './survey.ts';

/** Where a list lies. None of its lines is read. */
export interface Glance {
  container: Element;
  /** The nodes of its rows; the container alone for a list too long to see the ends of. */
  rows: Node[][];
  /** Whether pointing there is plainly pointing at a list, and not reading. */
  isPlain: boolean;
}

// A frame or two of work, whatever the size of the page or the list.
const ELEMENTS_READ = 1000;
// A number, an award and a picture may come before an item's heading.
const BOXES_BEFORE_HEADING = 30;
// A number may stand on a line of its own.
const SHORTEST_LEAD = 5;

/** Whether `box` starts before the end of the row's heading, or else of its first line. */
function isInLead(outline: Outline, row: Row, box: Box): boolean {
  const heading = findIn(outline, row, isHeading, BOXES_BEFORE_HEADING);
  return box.from < (heading?.to ?? outline.text.indexOf('\n', row[0].from + SHORTEST_LEAD));
}

/** The list that the pointer rests on, found at a bounded cost; undefined on menus and prose. */
export function glanceAt(element: Element): Glance | undefined {
  const sighting = element.isConnected && sightList(element, ELEMENTS_READ, settingOf(element, {}));
  if (!sighting) return undefined;
  const { traits, isCut, survey } = sighting;
  const container = traits.container.node as Element;
  const box = boxOf(survey.outline, element);
  const row = box && rowAt(traits.rows, box.index);
  const certainty = certaintyOf(traits, survey);
  const isOnCode = traits.shape !== 'lines' && [...lineageOf(element)].some(({ localName }) => localName === 'pre');
  const isOnOtherText = !row && box !== undefined && box.index > traits.first.index && box.chars >= PARAGRAPH_CHARS;
  const fillsContainer = traits.chars > traits.container.chars / 2;
  const isOnLead = box !== undefined && row !== undefined && isInLead(survey.outline, row, box);
  return {
    container,
    rows: isCut && fillsContainer ? [[container]] : traits.rows.map((boxes) => boxes.map(({ node }) => node)),
    isPlain: !isOnCode && !isOnOtherText && (certainty === 'sure' || (certainty === 'leads' && isOnLead)),
  };
}

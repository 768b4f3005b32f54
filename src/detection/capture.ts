import { NEARLY_ALL } from '../text/tally.ts';
import type { DetectedList } from './detected-list.ts';
import { contextOf, LABEL } from './lines/context.ts';
import { readLines } from './lines/read-lines.ts';
import { sectionsOf } from './lines/sections.ts';
import { findIn, isHeading } from './page/boxes.ts';
import type { Outline } from './page/outline.ts';
import { certaintyOf } from './ranking/doubt.ts';
import type { Traits } from './ranking/traits.ts';
import { isArticle } from './shapes/candidate.ts';
import type { Survey } from './survey.ts';

const BOXES_SEARCHED = 200;

/** The highest heading that is one of the list's items. */
function innerLevelOf(outline: Outline, traits: Traits): number {
  const { shape, first } = traits;
  const own = findIn(outline, [first], isHeading, BOXES_SEARCHED)?.level;
  // A grid of cards is often titled by a heading of the cards' own level.
  if (own) return isArticle(traits) ? own : own + 1;
  return shape === 'sections' ? LABEL : LABEL + 1;
}

/** The declared name, if the page shows it too: alone for a list's own, and before the heading for its subject's. */
function declaredTitle({ outline, subject }: Survey, { declared }: Traits, heading: string): string {
  const name = declared?.name.toLowerCase();
  if (!declared || !name || heading.toLowerCase().includes(name)) return heading;
  if (!`${subject.title}\n${outline.text}`.toLowerCase().includes(name)) return heading;
  return declared.isOwnName || !heading ? declared.name : `${declared.name} · ${heading}`;
}

/** Reads a candidate's lines and context as they are at this moment. */
export function capture(found: Survey, traits: Traits): DetectedList {
  const { outline, page, url, look, subject, resolve } = found;
  const isListArticle = isArticle(traits) || (traits.headed > NEARLY_ALL && traits.rows.length === subject.count);
  const { lines, rows, columns, hints } = readLines(outline, traits, isListArticle, resolve);
  const container = traits.container.node as Element;
  const { names, opening } = sectionsOf(outline, traits, rows);
  for (const [at, line] of lines.entries()) if (names[at]) line.section = names[at];
  const innerLevel = opening ? opening.level || LABEL : innerLevelOf(outline, traits);
  const { title, paragraph } = contextOf((opening ?? traits.first).node, container, innerLevel, look);
  return {
    list: {
      link: url,
      pageTitle: page.title,
      title: declaredTitle(found, traits, title),
      paragraph,
      lines,
      ...(columns && { columns }),
      ...(hints && { hints }),
    },
    container,
    rows: rows.map((row) => row.map((box) => box.node)),
    ...(certaintyOf(traits, found) === 'doubtful' && { doubtful: true }),
  };
}

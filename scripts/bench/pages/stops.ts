// Runs inside the page: the places where a reader's pointer comes to rest.

import { squash } from './metric.ts';

const SHORTEST_PROSE = 150;
const PROSE_STOPS = 10;
const ROW_START = 30;

/** Long paragraphs and blocks of code outside any list markup, evenly spread. */
export function proseStops(): Element[] {
  const blocks = [...document.querySelectorAll('p, pre')].filter(
    (block) =>
      block.checkVisibility() &&
      block.textContent.trim().length > SHORTEST_PROSE &&
      !block.closest('li, dl, table, details, aside, footer'),
  );
  return Array.from(
    { length: PROSE_STOPS },
    (_, at) => blocks[Math.floor(((at + 0.5) * blocks.length) / PROSE_STOPS)],
  ).filter((block) => block !== undefined);
}

/** The last innermost element outside a menu that holds the start of a labelled row's longest field. */
export function rowStop(row: string): Element | undefined {
  const [longest = ''] = row.split('\n').sort((a, b) => b.length - a.length);
  const start = squash(longest).slice(0, ROW_START);
  const holdersIn = (element: Element): Element[] => {
    const inner = [...element.children].filter(
      (child) => squash(child.textContent).includes(start) && child.checkVisibility(),
    );
    return inner.length > 0 ? inner.flatMap(holdersIn) : [element];
  };
  return holdersIn(document.body).findLast(
    (element) => element !== document.body && !element.closest('nav, footer, a[href^="#"]'),
  );
}

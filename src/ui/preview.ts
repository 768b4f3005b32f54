import { itemNames } from '../items/read-items.ts';
import type { WebList } from '../list/model.ts';
import { shorten } from './plain-text.ts';

// Enough lines to tell which column names the items.
const LINES_READ = 30;
const NAMES_SHOWN = 8;
const NAME_CHARACTERS = 50;

/** The first few items of a list, on one line. */
export function previewOf(list: WebList): string {
  return itemNames({ ...list, lines: list.lines.slice(0, LINES_READ) })
    .slice(0, NAMES_SHOWN)
    .map((name) => shorten(name, NAME_CHARACTERS))
    .join(' · ');
}

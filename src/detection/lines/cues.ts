// What the markup says of a column is lost with the page, so it is kept with the list.

import type { ColumnCue } from '../../list/model.ts';
import { MOST, NEARLY_ALL, sample, share } from '../../text/tally.ts';
import { closest } from '../page/boxes.ts';
import type { Box } from '../page/outline.ts';
import { styleOf } from '../page/styles.ts';
import type { Column } from './columns.ts';
import type { Field } from './fields.ts';

const FIELDS_SAMPLED = 5;
// A price's own element may lie this far inside the one that strikes it through.
const STRIKE_REACH = 2;
const LONGEST_PRICE = 30;

function isStruck({ text, owner }: Field): unknown {
  if (text.length > LONGEST_PRICE || !/\d/.test(text)) return false;
  const strikes = ({ tag, node }: Box): boolean =>
    /^(?:s|del|strike)$/.test(tag) || styleOf(node as Element)('text-decoration').includes('line-through');
  let outer = owner;
  for (let step = 0; step < STRIKE_REACH && outer.parent?.chars === owner.chars; step++) outer = outer.parent;
  // Only what holds the whole field counts: "$20 $15" may have its first half struck.
  return closest(owner, outer.index, strikes);
}

const isLinked = ({ start, owner }: Field): unknown => start.link && closest(owner, 0, ({ tag }) => tag === 'a');

export function cueOf(column: Column): ColumnCue | undefined {
  const fields = sample(
    column.filter((field) => field !== undefined),
    FIELDS_SAMPLED,
  );
  if (share(fields, isStruck) >= NEARLY_ALL) return 'struck';
  if (share(fields, ({ isHeading }) => isHeading) > MOST) return 'heading';
  return share(fields, isLinked) > MOST ? 'link' : undefined;
}

/** The cue of a table's column, from its cells. */
export function cellsCue(cells: readonly (Box | undefined)[]): ColumnCue | undefined {
  return share(cells, (cell) => cell?.chars && cell.linkChars === cell.chars) > MOST ? 'link' : undefined;
}

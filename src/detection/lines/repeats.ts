// What a row says twice, and what every row says alike, is there for screen readers or for pressing.

import { MOST, sample, share } from '../../text/tally.ts';
import { attributeOf, closest } from '../page/boxes.ts';
import type { Box } from '../page/outline.ts';
import type { Column } from './columns.ts';
import type { Field } from './fields.ts';
import { isButton } from './words.ts';

const LONGEST_LABEL = 30;
// Shorter texts, such as counts and grades, are found in others by chance.
const SHORTEST_REPEAT = 4;
const FEWEST_FIELDS_SUMMED_UP = 3;
// Each field is sought in every other, so a long post is not searched.
const MOST_FIELDS_OF_CARD = 30;
const ROWS_SAMPLED = 6;

const PRICE_AFTER_WORDS = /^(\D+ \D+ )[$£¥€₹]\s?\d.*/;

const isPrice = ({ text }: Field): boolean => /[$£¥€₹]\s?\d|\d\s?€/.test(text);

/** A card may be written twice, for narrow screens and wide ones. It shows by its name and next field coming again. */
function withoutSecondCopy(row: Field[]): Field[] {
  const name = row.find((field) => field.isHeading) ?? row[0];
  const again = row.findLastIndex(({ text, isHeading }) => text === name?.text && isHeading === name.isHeading);
  const first = row.indexOf(name as Field);
  if (again <= first + 1 || row[again + 1]?.text !== row[first + 1]?.text) return row;
  const seen = new Set(row.slice(0, again).map(({ text }) => text));
  return [...row.slice(0, again - first), ...row.slice(again - first).filter(({ text }) => !seen.has(text))];
}

/** Whether a field only strings the others together. A title may name a brand and a colour, but not the price. */
function sumsUp(field: Field, row: Field[]): boolean {
  if (field.isHeading || row.length > MOST_FIELDS_OF_CARD) return false;
  const others = row.filter((other) => other !== field && other.text.length >= SHORTEST_REPEAT);
  const held = others.filter(({ text }) => text.length < field.text.length && field.text.includes(text));
  if (held.length < Math.min(FEWEST_FIELDS_SUMMED_UP, Math.max(2, others.length))) return false;
  const isMostlyThem = 2 * held.reduce((chars, { text }) => chars + text.length, 0) > field.text.length;
  return held.some(isPrice) || (isMostlyThem && held.some(({ isHeading }) => isHeading));
}

/** The rows without what each repeats of itself. */
export function withoutCopies(fields: Field[][]): Field[][] {
  const rows = fields.map(withoutSecondCopy);
  const areSummedUp = share(sample(rows, ROWS_SAMPLED), (row) => row.some((field) => sumsUp(field, row))) > MOST;
  return areSummedUp ? rows.map((row) => row.filter((field) => !sumsUp(field, row))) : rows;
}

/** Whether every field of `column` says what its row has in `other`. */
export function repeats(column: Column, other: Column): boolean {
  return column.every(
    (field, at) => !field || (field.text === other[at]?.text && field.text.length >= SHORTEST_REPEAT),
  );
}

function isPressed(box: Box): boolean {
  return (
    isButton(box) ||
    /^(?:label|summary|select|input)$/.test(box.tag) ||
    (box.tag === 'a' && /^(?:$|#|javascript:)/.test(attributeOf(box, 'href') ?? '')) ||
    (attributeOf(box, 'tabindex') === '0' && box.tag !== 'a') ||
    ['onclick', 'aria-haspopup', 'aria-expanded'].some((name) => attributeOf(box, name) !== undefined)
  );
}

/** "Compare", "Read more", "Save Dune for later": the same words in each row, but for its name, on something to press. */
export function isControls(column: Column, names: Column, all: Column[]): boolean {
  const fields = column.filter((field) => field !== undefined);
  const [first] = fields;
  if (!first || fields.length < 2) return false;
  const own = closest(first.owner, 0, (box) => box.chars > first.text.length || box.tag === 'a' || isPressed(box));
  if (!own || own.chars > first.text.length) return false;
  const at = column.indexOf(first);
  // "More offers from $9" quotes another price than the row's own, which is written without a link.
  const hasOwnPrice = all.some(({ [at]: field }) => field && !field.start.link && isPrice(field) && field !== first);
  if (isPrice(first) && !hasOwnPrice) return false;
  const labels = column.flatMap(
    (field, row) => field?.text.replace(names[row]?.text ?? '', '').replace(PRICE_AFTER_WORDS, '$1') ?? [],
  );
  if (labels.some((label) => label !== labels[0] || label.length > LONGEST_LABEL)) return false;
  // The same words leading to the same page are a shared author or category, which is data.
  return isPressed(own) || new Set(fields.map(({ start }) => start.link?.getAttribute('href'))).size > 1;
}

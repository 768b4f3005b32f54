import { best, groupBy, MOST, mean, sample, share } from '../../text/tally.ts';
import type { Row } from '../page/boxes.ts';
import { isQuantity } from '../wording.ts';
import type { Field } from './fields.ts';
import { isControls, repeats } from './repeats.ts';

/** A field for each row, where the row has one. */
export type Column = (Field | undefined)[];

const MOST_COLUMNS = 24;
// A badge, an old price and a note may each be rare and still deserve a column.
const MOST_OPTIONAL_FIELDS = 3;
const RARE_FIELD = 0.2;
const FIELDS_SAMPLED = 12;
// Longer fields are running text.
const PARAGRAPH_CHARS = 80;
// A price or a date has at least this share of digits; a name with a year in it has fewer.
const DIGITS_IN_FIGURE = 0.25;
// An amount, its thing and a note.
const MOST_FIELDS_OF_INGREDIENT = 3;
// What speaks for a column being the name. A link counts in full from `LINKED_NAME_CHARS`; authors and tags are shorter.
const NAME_WEIGHTS = { any: 2, heading: 2, figure: -2, leading: 0.9 };
const LINKED_NAME_CHARS = 30;

/** What marks a field out within its record: the tag and first class of its element. */
function styleOf({ owner, isHeading }: Field, root: Row | undefined): string {
  if (isHeading) return 'heading';
  let box = owner;
  // A link or emphasis round the whole field comes and goes from row to row.
  while (
    box.parent &&
    box.parent.chars === box.chars &&
    !box.isBlock &&
    !box.classes &&
    box.parent.index > (root?.[0].index ?? 0)
  ) {
    box = box.parent;
  }
  return box === root?.[0] || box.index < (root?.[0].index ?? 0) ? '' : box.style;
}

const isFigure = ({ text }: Field): boolean =>
  /\d/.test(text) && text.replace(/\D+/g, '').length >= DIGITS_IN_FIGURE * text.length;

/** A key for each field, the same for the fields that belong in one column. Fields of one row may share a key. */
function keysOf(fields: Field[][], rows: (Row | undefined)[]): string[][] {
  const styles = fields.map((row, at) => row.map((field) => styleOf(field, rows[at])));
  const counts = new Map<string, Set<number>>();
  // Most rows are built like an earlier one, and have nothing to add.
  for (const row of new Map(styles.map((row) => [row.join(), row])).values()) {
    for (const [style, same] of groupBy(row, (style) => style))
      counts.set(style, (counts.get(style) ?? new Set()).add(same.length));
  }
  return fields.map((row, at) => {
    const seen = new Map<string, number>();
    let previous = '';
    return row.map((field, place) => {
      const style = styles[at]?.[place] ?? '';
      const varies = (counts.get(style)?.size ?? 0) > 1 && style !== 'heading' && place > 0;
      const goesOn =
        place > 1 && style === styles[at]?.[place - 1] && (row[place - 1]?.text.length ?? 0) > PARAGRAPH_CHARS;
      if (varies && goesOn) return previous;
      // Where rows differ in how many such fields they have, what a field holds tells which one it is.
      const kind = varies ? `${style} ${isFigure(field) ? `#${/\p{Sc}/u.test(field.text)}` : ''}` : style;
      const count = seen.get(kind) ?? 0;
      seen.set(kind, count + 1);
      previous = count ? `${kind} ${count}` : kind;
      return previous;
    });
  });
}

function orderOf(keys: string[][]): string[] {
  const uses = groupBy(
    keys.flatMap((row) => [...new Set(row)]),
    (key) => key,
  );
  const kept = new Set(
    [...uses]
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, MOST_COLUMNS)
      .map(([key]) => key),
  );
  const order: string[] = [];
  for (const row of keys) {
    let place = 0;
    if (order.length === kept.size) break;
    for (const key of row) {
      if (kept.has(key) && !order.includes(key)) order.splice(place, 0, key);
      place = Math.max(place, order.indexOf(key) + 1);
    }
  }
  return order;
}

const filledIn = (column: Column): Field[] => column.filter((field) => field !== undefined);

/** Neighbours that no row has both of are one field written two ways, as a price and a sale price are. */
function mergeAlternatives(columns: Column[]): Column[] {
  const merged: Column[] = [];
  for (const column of columns) {
    const before = merged.at(-1);
    const holdsFigures = (fields: Column): boolean => share(filledIn(fields), isFigure) > MOST;
    if (before?.every((field, at) => !field || !column[at]) && holdsFigures(before) === holdsFigures(column)) {
      merged[merged.length - 1] = before.map((field, at) => field ?? column[at]);
    } else {
      merged.push(column);
    }
  }
  return merged;
}

/** How surely a column names the items. */
function nameScore(column: Column, place: number): number {
  const all = filledIn(column);
  const variety = new Set(all.map(({ text }) => text)).size / column.length;
  const fields = sample(all, FIELDS_SAMPLED);
  const isCalledName = ({ owner }: Field): boolean =>
    /title|name|headline/i.test(`${owner.classes} ${owner.parent?.chars === owner.chars ? owner.parent.classes : ''}`);
  const length = mean(fields, ({ text }) => text.length);
  const label = /^[^:]{2,20}:/.exec(fields[0]?.text ?? '')?.[0] ?? '\n';
  const marks =
    NAME_WEIGHTS.heading * share(fields, (field) => field.isHeading) +
    share(fields, isCalledName) +
    (share(fields, ({ start }) => start.link) * (1 + Math.min(1, length / LINKED_NAME_CHARS))) / 2 +
    NAME_WEIGHTS.figure * share(fields, (field) => isFigure(field) || field.text.startsWith(label));
  return (
    variety * (NAME_WEIGHTS.any + marks - Number(length > 2 * PARAGRAPH_CHARS) + NAME_WEIGHTS.leading / (place + 1))
  );
}

function joinFields(fields: Column): Field | undefined {
  const inOrder = filledIn(fields).sort((a, b) => a.start.index - b.start.index);
  return inOrder[0] && { ...inOrder[0], text: inOrder.map(({ text }) => text).join(' ') };
}

/** Free text, such as a post's, is built differently in every row. Its scattered columns become one. */
function mergeFreeText(columns: Column[]): Column[] {
  const isSparse = (column: Column): boolean => share(column, Boolean) < MOST;
  const isProse = (column: Column): boolean => mean(filledIn(column), ({ text }) => text.length) > PARAGRAPH_CHARS;
  const stretches: Column[][] = [];
  let isOpen = false;
  for (const column of columns) {
    const isLoose = stretches.length > 0 && (isSparse(column) || isProse(column));
    if (isLoose && isOpen) stretches.at(-1)?.push(column);
    else stretches.push([column]);
    isOpen = isLoose;
  }
  return stretches.flatMap((stretch) => {
    const isScattered = stretch.some(isProse)
      ? stretch.filter(isSparse).length > 1
      : stretch.filter((column) => share(column, Boolean) < RARE_FIELD).length > MOST_OPTIONAL_FIELDS;
    return isScattered ? [(stretch[0] ?? []).map((_, at) => joinFields(stretch.map((column) => column[at])))] : stretch;
  });
}

/** Lines the rows' fields up in columns, with the one that names the items first. */
export function alignFields(fields: Field[][], rows: (Row | undefined)[]): Column[] {
  const keys = keysOf(fields, rows);
  const order = orderOf(keys);
  const columns = order.map((): Column => fields.map(() => undefined));
  for (const [at, row] of fields.entries()) {
    let column = columns[0] ?? [];
    row.forEach((field, place) => {
      // A field too rare for a column of its own goes with the field before it, but never into a name.
      column =
        columns[order.indexOf(keys[at]?.[place] ?? '')] ??
        (column[at]?.isHeading ? (columns.at(-1) ?? column) : column);
      column[at] = column[at] ? joinFields([column[at], field]) : field;
    });
  }
  const all = mergeAlternatives(columns);
  const [first = []] = all;
  const isMeasured =
    share(first, (field) => field && isQuantity(`${field.text} `)) > MOST &&
    all.length <= MOST_FIELDS_OF_INGREDIENT &&
    !all.flat().some((field) => field?.isHeading);
  const name = isMeasured ? first : best(all.entries(), ([place, column]) => nameScore(column, place))?.[1];
  if (!name) return [];
  const others = all.filter((column) => column !== name);
  const isNew = (column: Column, place: number): boolean =>
    !repeats(column, name) && !repeats(column, others[place - 1] ?? []) && !isControls(column, name, all);
  return mergeFreeText([name, ...others.filter(isNew)]);
}

import { textOf } from '../page/boxes.ts';
import { type Outline, TEXT } from '../page/outline.ts';
import { splitNumber } from '../rank.ts';
import { mean, share } from '../tally.ts';
import { isQuantity } from '../wording.ts';
import { type Field, openingName } from './fields.ts';

// Most rows must be written the same way, or one stray dash or bold word would make a column.
const MOST_ROWS = 0.6;
const LONGEST_NAME = 90;
// What follows a plain dash or colon is a blurb only if it is this long on average: "Alien: Covenant" is one name.
const SHORTEST_BLURB = 30;
// Many ingredients have no amount, so fewer than half that do are enough.
const MEASURED_ROWS = 0.4;
// The tags that may open between a rank and the name after it.
const BOXES_BEFORE_NAME = 4;
const MARK_AFTER_NAME = /^\s*(?:[:,.|–—]|-(?=\s))\s*/;
const PLAIN_NAME = new RegExp(`^(.{2,${LONGEST_NAME}}?)(?:\\s[–—-]\\s|—|:\\s)(.+)$`);

type Split = [name: string, blurb: string] | undefined;

function splitAtMarkup(outline: Outline, field: Field): Split {
  // A rank written before the name has left the text but is still its first box.
  const following = outline.boxes
    .slice(field.start.end, field.start.end + BOXES_BEFORE_NAME)
    .find((box) => box.tag === TEXT);
  const wasRank = splitNumber(textOf(outline, field.start)).text === '';
  const marked = openingName(outline, wasRank && following ? { ...field, start: following } : field) ?? '';
  const name = field.text.startsWith(marked) ? marked : splitNumber(marked).text;
  if (name.length < 2 || !field.text.startsWith(name)) return undefined;
  const rest = field.text.slice(name.length);
  const isClosed = MARK_AFTER_NAME.test(rest) || /[:.!?–—-]$/.test(name) || /^\s(?:[\p{Lu}(]|by\s)/u.test(rest);
  const blurb = rest.replace(MARK_AFTER_NAME, '').trim();
  return isClosed && blurb ? [name.replace(/\s*[:–—-]$/, ''), blurb] : undefined;
}

function splitAtMark({ text }: Field): Split {
  const [, name, blurb] = PLAIN_NAME.exec(text) ?? [];
  return name && blurb && !/[.!?]\s\p{Lu}\p{Ll}+\s\p{Ll}/u.test(name) ? [name, blurb] : undefined;
}

/** Parts each row's name from the blurb that follows it on the same line, if most rows are written so. */
export function splitNames(outline: Outline, rows: Field[][]): void {
  const openers = rows.map(([first]) => (first?.isHeading ? undefined : first));
  let splits = openers.map((field) => field && splitAtMarkup(outline, field));
  if (share(splits, Boolean) < MOST_ROWS) {
    splits = openers.map((field) => field && (field.start.link ? undefined : splitAtMark(field)));
    if (share(splits, Boolean) < MOST_ROWS || mean(splits, (split) => split?.[1].length ?? 0) < SHORTEST_BLURB) return;
  }
  for (const [at, row] of rows.entries()) {
    const [first] = row;
    const split = splits[at];
    if (first && split) row.splice(0, 1, { ...first, text: split[0] }, { ...first, text: split[1], runsOn: false });
  }
}

/** "2", "cups" and "flour" may each have an element, but they read as one phrase. */
export function joinQuantities(rows: Field[][]): Field[][] {
  const isMeasured = ([first, second]: Field[]): unknown => first && second?.runsOn && isQuantity(`${first.text} `);
  if (share(rows, isMeasured) < MEASURED_ROWS) return rows;
  return rows.map((row) => {
    const joined: Field[] = [];
    for (const field of row) {
      const before = joined.at(-1);
      if (!before || !field.runsOn) joined.push(field);
      else
        joined[joined.length - 1] = {
          ...before,
          text: `${before.text} ${field.text}`,
          owner: before.owner.parent ?? before.owner,
        };
    }
    return joined;
  });
}

const areInSeries = ({ text, owner }: Field, next: Field): boolean =>
  text.endsWith(',') && owner.parent === next.owner.parent && owner.style === next.owner.style;

/** "Joined:", "by" or a value before a comma is one field with what follows it. The first field is left alone, as it may be a term. */
export function joinLabels(row: Field[]): Field[] {
  const joined: Field[] = [];
  for (const field of row) {
    const label = joined.length > 1 ? joined.at(-1) : undefined;
    if (label && (/^[^:]{2,25}:$|^by$/.test(label.text) || areInSeries(label, field)))
      joined[joined.length - 1] = { ...label, text: `${label.text} ${field.text}` };
    else joined.push(field);
  }
  return joined;
}

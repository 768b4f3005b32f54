import { mean, share } from '../../text/tally.ts';
import { attributeOf, holderOf, textOf } from '../page/boxes.ts';
import { type Outline, TEXT } from '../page/outline.ts';
import { splitNumber } from '../rank.ts';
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

/** A note that only its style sets off would become part of the name. */
const isBareNote = ({ text, owner }: Field): boolean => /note|comment/i.test(owner.classes) && !/^[(,]/.test(text);

/** "2", "cups" and "flour" may each have an element, but they read as one phrase. */
export function joinQuantities(rows: Field[][]): Field[][] {
  const isMeasured = ([first, second]: Field[]): unknown => first && second?.runsOn && isQuantity(`${first.text} `);
  if (share(rows, isMeasured) < MEASURED_ROWS) return rows;
  return rows.map((row) => {
    const joined: Field[] = [];
    for (const field of row) {
      const before = joined.at(-1);
      if (!before || !field.runsOn || isBareNote(field)) joined.push(field);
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

/** What joins two fields that read as one: a label and its value, a count and its noun, or two of a series. */
function jointOf(before: Field, field: Field, isFirst: boolean): string | undefined {
  const isCount = /^\d[\d.,]*[kKM]?$/.test(before.text) && /^[a-zà-ÿ]{3,}$/.test(field.text);
  if (isCount && holderOf(before.start, field.start).texts === 2) return ' ';
  // The first field may be a term.
  if (isFirst) return undefined;
  if (/^[^:]{2,25}:$|^by$/.test(before.text)) return ' ';
  const { owner } = field;
  if (before.owner.parent !== owner.parent || before.owner.style !== owner.style) return undefined;
  if (before.text.endsWith(',')) return ' ';
  const leadsAway = owner.tag === 'a' && !attributeOf(owner, 'href')?.startsWith('#');
  return leadsAway && owner.classes && owner.parent?.linkChars === owner.parent?.chars ? ', ' : undefined;
}

/** "Joined: 2019", "12 votes" and a row of tags are one field each. */
export function joinLabels(row: Field[]): Field[] {
  const joined: Field[] = [];
  for (const field of row) {
    const before = joined.at(-1);
    const joint = before && jointOf(before, field, joined.length === 1);
    if (before && joint) joined[joined.length - 1] = { ...before, text: before.text + joint + field.text };
    else joined.push(field);
  }
  return joined;
}

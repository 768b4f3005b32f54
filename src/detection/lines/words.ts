import { attributeOf, closest, findIn, isHeading, lastOf, type Row, textOf } from '../page/boxes.ts';
import { type Box, type Outline, TEXT } from '../page/outline.ts';
import { numberPiece } from './numbers.ts';

// A button with more text than this may be a card, or a question that opens.
const LONGEST_LABEL = 40;
// A link that is drawn as a button and says more than this often names a shop or a price.
const LONGEST_LINK_LABEL = 20;
const BUTTON_CLASS = /(?:^|[\s_-])(?:btn|button|cta)(?:$|[\s_-])/i;
const ADVERT_CLASS =
  /(?:^|[\s_-])(?:ads?|advert[a-z]*)[_-](?:slot|label|title|unit|container|wrapper)|(?:^|\s)(?:ads?|advert[a-z]*)(?:\s|$)/i;

export const isButton = (box: Box): boolean =>
  box.tag === 'button' || box.role === 'button' || box.role === 'menu' || box.role === 'menuitem';

/** The one word over the place where an advert is, or will be once it loads. */
function isAdvertLabel(outline: Outline, box: Box): boolean {
  if (box.texts !== 1 || box.chars > LONGEST_LINK_LABEL || box.linkChars > 0 || box.tag === TEXT) return false;
  const isSlot = ({ tag, chars }: Box): boolean => chars === 0 && (tag === 'iframe' || tag === 'ins');
  return box.isBlock && (ADVERT_CLASS.test(box.classes) || findIn(outline, [box], isSlot) !== undefined);
}

function isControl(outline: Outline, row: Row, box: Box, followsWords: boolean): boolean {
  if (box.tag === 'a' && !box.role)
    return followsWords && box.chars < LONGEST_LINK_LABEL && BUTTON_CLASS.test(box.classes);
  if (box.tag === 'details') return followsWords && attributeOf(box, 'open') === undefined;
  if (!isButton(box)) return followsWords && isAdvertLabel(outline, box);
  if (box.children.some(isHeading) || closest(box, row[0].index, isHeading)?.chars === box.chars) return false;
  if (box.chars <= LONGEST_LABEL || box.role === 'menu') return true;
  // A long label repeats the name of its row, which is then written elsewhere too.
  const label = textOf(outline, box);
  const isName = (other: Box): boolean =>
    (other.level > 0 || other.tag === 'a') &&
    other.chars > 0 &&
    other.chars < box.chars &&
    label.includes(textOf(outline, other));
  return box.texts === 1 && findIn(outline, row, isName) !== undefined;
}

/** The texts of a row, without its controls' labels and its pictures' names, unless those are all that it has. */
export function wordsOf(outline: Outline, row: Row): Box[] {
  const words: Box[] = [];
  const end = lastOf(row).end;
  for (let box = outline.boxes[row[0].index]; box && box.index < end; ) {
    const isText = box.tag === TEXT;
    if (isText) words.push(box);
    const isSkipped = isText || box.chars === 0 || box.tag === 'img' || isControl(outline, row, box, words.length > 0);
    box = outline.boxes[isSkipped ? box.end : box.index + 1];
  }
  return words.length > 0 ? words : outline.boxes.slice(row[0].index, end).filter((box) => box.tag === TEXT);
}

/** The text of `words` with what lies between them reduced to a space, or to a comma between the items of an inner list. */
export function joinWords(outline: Outline, words: Box[], floor: number): string {
  const { text } = outline;
  if (words.length === 1) return text.slice(words[0]?.from, words[0]?.to);
  const itemOf = (box: Box): Box | undefined => closest(box, floor + 1, (outer) => outer.tag === 'li');
  function jointOf(before: Box, word: Box): string {
    if (before.to === word.from) {
      // A style sheet puts a margin round a count.
      const seam = word.parent?.tag === 'span' ? `${textOf(outline, before).slice(-3)}\n${textOf(outline, word)}` : '';
      return /[a-z]{3}\n\(?\d+\)?$|\d\n[a-z]{4}/.test(seam) ? ' ' : '';
    }
    const startsItem =
      text[word.from - 1] === '\n' && itemOf(before) && itemOf(word) && itemOf(before) !== itemOf(word);
    return startsItem && !/[.,;:!?]/.test(text.charAt(before.to - 1)) ? ', ' : ' ';
  }
  let joined = '';
  words.forEach((word, at) => {
    const before = words[at - 1];
    joined += numberPiece(outline, words, at) ?? (before ? jointOf(before, word) : '') + text.slice(word.from, word.to);
  });
  // In France, the sign may stand in for the point: 12€99.
  return joined.replace(/(\d) ?€(\d\d)(?![\d.,])/, '$1,$2 €');
}

/** All of a cell's text as one field, or else the name of its picture or icon. */
export function cellText(outline: Outline, cell: Box): string {
  if (cell.chars === 0) return cell.label;
  return cell.texts === 1 ? textOf(outline, cell) : joinWords(outline, wordsOf(outline, [cell]), cell.index);
}

import { remembering } from '../../text/tally.ts';
import { type Style, styleOf, styleReader } from './styles.ts';

export type Appearance = 'hidden' | 'inline' | 'block';
export type Look = (element: Element) => Appearance;

const tags = (names: string): Set<string> => new Set(names.split(' '));
const NEVER_TEXT = tags(
  'script style noscript template head title meta link svg canvas video audio object embed map select datalist textarea input rt rp annotation',
);
const BLOCKS = tags(
  'address article aside blockquote body br caption center dd details div dl dt fieldset figcaption figure footer form frame h1 h2 h3 h4 h5 h6 header hgroup hr iframe legend li main menu nav ol p pre section summary table tbody td tfoot th thead tr ul',
);
// Styles are slow to ask for, and without a class of their own these are hidden in no subtler way.
const ONLY_DISPLAY_HIDES = tags('a b strong em p li tr td tbody img font code');
// These conventions say what is not for the eye even when the style sheet behind them is missing.
const UNSEEN_CLASS =
  /(?:^|[\s_-])(?:sr-only|visually-?hidden|screen-?reader(?:-text|-only)?|offscreen|tooltip-?(?:text|content)|material-(?:icons|symbols)\S*)(?:\s|$)/i;
const NOTE_MARK = /^\s*(?:\[[^\]]{1,24}\]\s*)+$|^\s*[*†‡]+\s*$/;
const LINKED_NOTE_MARK = /^\s*[[(]?\w{1,3}[\])]?\s*$/;
// No page is this wide, so whatever lies so far to the left or above was put out of sight.
const OFF_PAGE_PIXELS = -900;

export const isForScreenReaders = (element: Element): boolean =>
  UNSEEN_CLASS.test(element.getAttribute('class') ?? '') || isOutOfSight(styleOf(element));

function isNoteMark(element: Element, tag: string): boolean {
  if (tag === 'a') {
    if (element.getAttribute('href')?.[0] !== '#') return false;
    const isRaised = element.firstElementChild?.localName === 'sup' && element.firstChild === element.lastChild;
    return (isRaised ? LINKED_NOTE_MARK : NOTE_MARK).test(element.textContent ?? '');
  }
  if (tag !== 'sup') return false;
  const text = element.textContent ?? '';
  // A power follows a number or a short unit, and a note follows a word.
  const followsWord = /^\d+$/.test(text) && /[a-z]{4}[.,]?$/.test(element.previousSibling?.textContent ?? '');
  return (
    NOTE_MARK.test(text) ||
    followsWord ||
    (LINKED_NOTE_MARK.test(text) && element.matches(':has(a), [class*=ref], [class*=note]'))
  );
}

function isHiddenByMarkup(element: Element, tag: string): boolean {
  if (isNoteMark(element, tag)) return true;
  if (tag === 'dialog') return !element.hasAttribute('open');

  const role = element.getAttribute('role');
  return role === 'tooltip' || role === 'doc-noteref' || element.hasAttribute('hidden');
}

function isOutOfSight(style: Style): boolean {
  const position = style('position');
  if (position !== 'absolute' && position !== 'fixed') return false;
  const pixels = (property: string): number => Number.parseFloat(style(property));
  return (
    /^rect\((?:[01](?:px)?[\s,]*){4}\)/.test(style('clip')) ||
    /^inset\((?:50|100)%/.test(style('clip-path')) ||
    // In the flow, transparent content is only waiting to fade in as the reader scrolls to it.
    style('opacity') === '0' ||
    (style('overflow') === 'hidden' && /^[01]px/.test(style('width'))) ||
    pixels('left') < OFF_PAGE_PIXELS ||
    pixels('top') < OFF_PAGE_PIXELS
  );
}

/** Ways of hiding a few words. On a wrapper, the same styles only close up gaps or wait for an animation. */
function isShrunk(style: Style, tag: string, display: string): boolean {
  if (Number.parseFloat(style('font-size')) === 0 || (tag === 'span' && style('opacity') === '0')) return true;
  // An inline box can be neither clipped nor indented.
  if (display === 'inline') return false;
  return (
    (style('overflow') === 'hidden' && /^[01](?:px)?$/.test(style('height') || style('max-height'))) ||
    Number.parseFloat(style('text-indent')) < OFF_PAGE_PIXELS
  );
}

/** Returns a function that tells how an element shows, from computed styles where there are any. */
export function createLook(document: Document): Look {
  const read = styleReader(document);
  // Some pages hide their whole body until a script has run, and visibility is inherited.
  const isVeiled = document.body !== null && read(document.body)('visibility') === 'hidden';
  // Unlike display, visibility can be given back to a child.
  const isInvisible = ({ firstElementChild: child }: Element, style: Style): boolean =>
    !isVeiled && style('visibility') === 'hidden' && !(child && read(child)('visibility') === 'visible');
  const isUnseen = remembering((names: string) => UNSEEN_CLASS.test(names));
  return (element) => {
    const tag = element.localName;
    if (tag === 'body' || tag === 'br') return 'block';
    if (NEVER_TEXT.has(tag)) return 'hidden';
    const isPlain = tag === 'span' || tag === 'div' || tag === 'i';
    // An icon or a spacer has no text for a style to hide.
    if (isPlain && !element.hasChildNodes() && !element.shadowRoot) return tag === 'div' ? 'block' : 'hidden';
    const names = element.getAttribute('class');
    if (isHiddenByMarkup(element, tag) || (names && isUnseen(names))) return 'hidden';
    const style = read(element);
    const display = style('display');
    if (display === 'none') return 'hidden';
    const isBare = !names && ONLY_DISPLAY_HIDES.has(tag) && !element.hasAttribute('style');
    if (!isBare && (isInvisible(element, style) || isOutOfSight(style))) return 'hidden';
    const isBesideOthers =
      isPlain && element.childElementCount === 0 && (element.previousSibling ?? element.nextSibling);
    if (isBesideOthers && isShrunk(style, tag, display)) return 'hidden';
    if (BLOCKS.has(tag)) return 'block';
    if (display === 'inline' || /^(?:$|inline|contents|ruby|math)/.test(display)) return 'inline';
    const isDropCap = style('float') === 'left' && /^\p{L}$/u.test(element.textContent ?? '');
    return isDropCap ? 'inline' : 'block';
  };
}

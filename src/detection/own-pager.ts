// Pressing the wrong Next sends what the user typed to the site, so a doubtful one is left alone.
import { pageWording } from '../text/languages/index.ts';
import { lineageOf } from './page/flat-tree.ts';

/** What sites call the page number, or the place in a list, in an address or a form. */
export const PAGING_NAME = new RegExp(
  String.raw`^(?:p|pg|pn|start|from|skip|first|after|before)$|(?:^|[^a-z])(?:${pageWording('pageParameter')}|offset|cursor)(?:d|_?(?:n[or]|num|number|index|token))?\W*$`,
  'i',
);
const PAGER_NAME = /pagin|pager|paging/i;
const NOT_AN_ANSWER = /^(?:hidden|submit|button|image|reset|search|number|select-one)$/;
const PERSONAL = /^(?:email|password|tel|textarea|file)$/;
// A pager's controls are at most this deep in it: nav, list, item, link.
const PAGER_DEPTH = 4;
const FEWEST_PAGE_NUMBERS = 2;
const FOLLOWING = 4;

type Field = HTMLInputElement;

const namesOf = (element: Element, ...attributes: string[]): string =>
  attributes.map((name) => element.getAttribute(name) ?? '').join(' ');
const follows = (earlier: Element, later: Element): boolean =>
  (earlier.compareDocumentPosition(later) & FOLLOWING) !== 0;

export function isSearchField(field: Element): boolean {
  return (
    field.matches('[type=search], [role=searchbox], [name=q], :is(search, [role=search]) *') ||
    /search|query|filter/i.test(namesOf(field, 'name', 'id', 'class', 'placeholder', 'aria-label'))
  );
}

/** A field that asks the user for something, unlike a search box or a pager's page number and page size. */
const isQuestion = (field: Field): boolean =>
  PERSONAL.test(field.type) ||
  !(NOT_AN_ANSWER.test(field.type) || isSearchField(field) || (field.type === 'text' && /^\d{1,3}$/.test(field.value)));

function formOf(control: Element): HTMLFormElement | undefined {
  const around = [...lineageOf(control)].find(({ localName }) => localName === 'form');
  return (control as Field).form ?? (around as HTMLFormElement | undefined);
}

/** Whether the element is named as a pager, or holds a row of page numbers. */
function isPager(element: Element): boolean {
  const numbers = [...element.querySelectorAll('a, button, [type=submit]')].filter((control) =>
    /^\d+$/.test(control.textContent?.trim() || (control.getAttribute('value') ?? '')),
  );
  return numbers.length >= FEWEST_PAGE_NUMBERS || PAGER_NAME.test(namesOf(element, 'class', 'id', 'aria-label'));
}

/** Whether a form with nothing to fill in asks for a page: it says which, or it only fetches this one again. */
function asksForPage(form: Element, fields: Field[], control: Element): boolean {
  if ([control, ...fields].some((field) => PAGING_NAME.test(field.getAttribute('name') ?? ''))) return true;
  const setting = (name: string): string => control.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? '';
  const pathOf = (address: string): unknown =>
    URL.parse(address, form.ownerDocument.URL)?.pathname.replace(/[\d/]+$/, '');
  return setting('method').toLowerCase() !== 'post' && pathOf(setting('action')) === pathOf('');
}

/** Whether pressing `control` would move a form on, by submitting it or by script, and not the list in `container`. */
export function servesForm(control: Element, container: Element): boolean {
  const form = formOf(control);
  const holders = new Set(lineageOf(container));
  const roots = new Set([control, form ?? control].map((element) => element.getRootNode() as ParentNode));
  const fields = [...roots]
    .flatMap((root) => [...root.querySelectorAll<Field>('input, textarea, select')])
    .filter((field) => formOf(field) === form);
  const questions = fields.filter(isQuestion);
  const wrappers = [...lineageOf(control)].filter((element) => !holders.has(element));
  const asking = wrappers.findIndex((wrapper) => questions.some((field) => wrapper.contains(field)));
  const isInPager = wrappers.slice(0, asking < 0 ? PAGER_DEPTH : Math.min(asking, PAGER_DEPTH)).some(isPager);
  const isLink = /^(?!#|javascript:)./i.test(control.getAttribute('href') ?? '');

  if (isLink && (isInPager || control.matches('[rel~=next]'))) return false;
  if (form && !holders.has(form)) {
    return questions.length > 0 || !(isLink || isInPager || asksForPage(form, fields, control));
  }
  if (isInPager || (isLink && !form)) return false;
  if (asking >= 0) return true;
  // The form is round the whole page, or there is none: the control answers to the questions that lead up to it.
  const leadsUp = (field: Field): boolean =>
    container.contains(field)
      ? form !== undefined && field.type !== 'checkbox'
      : follows(container, field) && follows(field, control);
  const wouldBeSent = (field: Field): boolean => form !== undefined && PERSONAL.test(field.type) && field.value !== '';
  return !isLink && questions.some((field) => leadsUp(field) || wouldBeSent(field));
}

// What pictures, icons and form fields say without any text.

import { isForScreenReaders } from './appearance.ts';
import { styleOf } from './styles.ts';

export const TICK = '✓';
// Longer alternative text describes a scene; it names nothing.
const LONGEST_NAME = 150;
const FILE_NAME = /\.(?:jpe?g|png|gif|webp|svg)$|^\S+_\S+$/i;
// Never a password, nor the value that a button or a hidden field sends.
const SHOWS_ITS_VALUE = /^(?:text|number|date|datetime-local|month|week|time|url|email|tel)$/;

const tidy = (text: string | null | undefined): string => text?.replace(/\s+/g, ' ').trim() ?? '';

function isDrawn(element: Element): boolean {
  const style = styleOf(element);
  return style('display') !== 'none' && style('visibility') !== 'hidden' && !element.hasAttribute('hidden');
}

/** The name of a picture that shows; empty when it has none. */
export function pictureName(picture: Element): string {
  const name = picture.getAttribute('alt') || picture.getAttribute('aria-label');
  return name && name.length <= LONGEST_NAME && !FILE_NAME.test(name) ? tidy(name) : '';
}

/** What an element with no visible text stands for. In a table's cell, where an icon is the value, more is believed. */
export function iconName(element: Element, tag: string, isInCell: boolean): string {
  let name = '';
  if (tag === 'input') name = isInCell && (element as HTMLInputElement).checked ? TICK : '';
  else if (isInCell && isForScreenReaders(element)) name = tidy(element.textContent);
  else if (tag === 'svg' || ((tag === 'i' || tag === 'span') && !element.hasChildNodes())) {
    name = pictureName(element);
    if (isInCell) name ||= tidy(element.getAttribute('title') ?? element.querySelector('title')?.textContent);
  }
  return name && isDrawn(element) ? name : '';
}

/** What is typed or chosen in a form field; empty for any other element. */
export function filledValue(element: Element, tag: string): string {
  const field = element as HTMLInputElement;
  let value = '';
  if (tag === 'textarea' || (tag === 'input' && SHOWS_ITS_VALUE.test(field.type))) value = field.value;
  else if (tag === 'select') {
    // An option with no value only asks for a choice.
    const chosen = [...((element as HTMLSelectElement).selectedOptions ?? [])].filter((option) => option.value);
    value = chosen.map((option) => option.label).join(', ');
  }
  return value && isDrawn(element) ? tidy(value) : '';
}

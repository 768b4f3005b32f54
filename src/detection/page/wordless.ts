// What pictures, icons and form fields say without any text.

import { isForScreenReaders } from './appearance.ts';
import type { Box } from './outline.ts';
import { styleOf } from './styles.ts';

const TICK = '✓';
// Longer alternative text describes a scene; it names nothing.
const LONGEST_NAME = 150;
const FILE_NAME = /\.(?:jpe?g|png|gif|webp|svg)$|^\S+_\S+$/i;
// Never a password, nor the value that a button or a hidden field sends.
const SHOWS_ITS_VALUE = /^(?:text|number|date|datetime-local|month|week|time|url|email|tel)$/;
const FEWEST_POSTERS = 3;
// A grid of posters may also hold a heading or a link to more.
const POSTERS_IN_GRID = 0.75;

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

/** Whether a box is made of pictures that have different names and no captions. */
export function isPosterGrid(boxes: Box[], box: Box, followsGrid: boolean): boolean {
  if (followsGrid && box.chars === 0) return true;
  if (box.pictures < FEWEST_POSTERS || box.tag === 'tr' || box.tag === 'td') return false;
  const posters = box.children.filter((child) => child.pictures > 0 && child.chars === 0);
  if (posters.length < FEWEST_POSTERS) return false;
  const names = new Set(posters.map(({ index, end }) => boxes.slice(index, end).find(({ label }) => label)?.label));
  names.delete(undefined);
  const shown = box.children.filter((child) => child.pictures + child.chars > 0);
  return names.size >= Math.max(FEWEST_POSTERS, POSTERS_IN_GRID * shown.length);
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

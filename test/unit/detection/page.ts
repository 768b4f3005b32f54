import { JSDOM } from 'jsdom';
import { detectLists } from '../../../src/detection/detect.ts';

export const URL_OF_PAGE = 'https://example.test/guides/page';
const { DOMParser } = new JSDOM().window;

/** A document with no window and no layout, as a crawler has. */
export const parse = (html) => new DOMParser().parseFromString(html, 'text/html');
export const listsIn = (html) => detectLists(parse(html), { url: URL_OF_PAGE }).map(({ list }) => list);
export const cellsOf = (list) => list?.lines.map((line) => line.elements);
export const namesOf = (list) => list?.lines.map((line) => line.elements[0]);
export const ranksOf = (list) => list?.lines.map((line) => line.rank);
export const each = (items, write) => items.map(write).join('');

export const PROSE =
  'It rewards a slow second look, and most people who try it once come back to it within the year, often with friends.';
export const MENU = `<nav><ul>${each(['Home', 'News', 'Reviews', 'About'], (name) => `<li><a href="/${name}">${name}</a></li>`)}</ul></nav>`;

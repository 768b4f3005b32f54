import { expect, test } from 'vitest';
import { createLook } from '../../../src/detection/page/appearance.ts';
import { readOutline } from '../../../src/detection/page/outline.ts';
import { parse } from './page.ts';

test('only the children asked for are read', () => {
  const page = parse('<h2>Trees</h2><ul><li>Larch<li>Rowan<li>Alder<li>Birch</ul>');
  const ends = (element) => (element.localName === 'ul' ? [element.firstChild, element.lastChild] : undefined);
  expect(readOutline(page.body, createLook(page), ends).text).toBe('Trees\nLarch\nBirch\n');
});

import { expect, test } from 'vitest';
import { withoutPlaceholders } from '../../../src/content/collect/placeholders.ts';
import { parse } from '../detection/page.ts';

const PLAIN = ['Larch', 'Rowan', 'Alder'].map((name) => ({ elements: [name] }));
const PRICED = PLAIN.map(({ elements }) => ({ elements: [...elements, '$4'] }));

/** The names that are kept of the rows in `html`, where a slash parts two fields. */
function kept(known, html) {
  const rows = [...parse(html).querySelectorAll('li, tr')];
  const lines = rows.map((row) => ({ elements: row.textContent.split('/') }));
  const found = { list: { lines }, container: rows[0].parentElement, rows: rows.map((row) => [row]) };
  return withoutPlaceholders(found, known)?.list.lines.map(({ elements }) => elements[0]) ?? [];
}

test.each([
  ['spans the columns', PRICED, '<table><tr><td colspan=2>Nada consta</table>', []],
  ['is marked busy', PLAIN, '<ul><li>Elm<li aria-busy=true>Oak<li>Ash</ul>', ['Elm', 'Ash']],
  ['is in a busy list', PLAIN, '<ul aria-busy=true><li>Row 1<li>Row 2<li>Row 3</ul>', []],
  ['says what all the others say', PRICED, '<ul><li>—/—<li>—/—<li>—/—</ul>', []],
  ['is alone, without the usual fields', PRICED, '<ul><li>Keine Treffer</ul>', []],
  ['ends the list, bare and styled apart', PRICED, '<ul><li>Elm/$1<li>Ash/$2<li class=end>Fin</ul>', ['Elm', 'Ash']],
  ['trails off and is styled apart', PLAIN, '<ul><li class=wait>Laddar…<li>Elm<li>Ash</ul>', ['Elm', 'Ash']],
  ['ends the list in a bare run', PRICED, '<ul><li>Elm/$1<li>Wait<li>Wait</ul>', ['Elm']],
])('a row that %s is left out', (_, known, html, expected) => {
  expect(kept(known, html)).toEqual(expected);
});

test.each([
  ['is called Loading', PLAIN, '<ul><li>Elm<li>Ash<li>Loading</ul>'],
  ['only lacks its price', PRICED, '<ul><li>Elm/$1<li>Ash/$2<li>Oak</ul>'],
  ['is odd, among others', PRICED, '<ul><li>Elm/$1<li class=odd>Oak…<li>Ash/$2</ul>'],
  ['is alone, and like those before', PLAIN, '<ul><li>Elm</ul>'],
  ['repeats its neighbour', PLAIN, '<ul><li>Elm<li>Ash<li>Ash</ul>'],
  ['is in a list that is busy growing', PLAIN, '<ul aria-busy=true><li>Alder<li>Elm<li>Ash</ul>'],
])('a row that %s is kept', (_, known, html) => {
  expect(kept(known, html)).toHaveLength(html.match(/<li/g).length);
});

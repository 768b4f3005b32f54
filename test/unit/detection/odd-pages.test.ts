import fc from 'fast-check';
import { expect, test } from 'vitest';
import { detectLists } from '../../../src/detection/detect.ts';
import { explainLists } from '../../../src/detection/explain.ts';
import { listAt } from '../../../src/detection/list-at.ts';
import { findNextControl } from '../../../src/detection/next-page.ts';
import { pickLists } from '../../../src/detection/pick.ts';
import { LIMITS } from '../../../src/list/limits.ts';
import { parseWebList } from '../../../src/list/validate.ts';
import { HARD_CASES } from './hard-cases.ts';
import { listsIn, parse, URL_OF_PAGE } from './page.ts';

const TAGS = 'div p span a b ul ol li dl dt dd table tr td th h2 h3 br img button sup details'.split(' ');
const ATTRIBUTES = [
  [],
  [],
  [],
  ['class', 'card'],
  ['href', 'http://['],
  ['href', '/a'],
  ['colspan', '3'],
  ['rowspan', '0'],
  ['start', '-2'],
  ['value', '1e99'],
  ['hidden', ''],
  ['role', 'row'],
  ['role', 'listitem'],
];
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 4, depthSize: 'max' },
    fc.constantFrom('Larch', '1. Rowan', '2.', '3', ' ', '•', '2 cups', '東京', 'A: b'),
    {
      weight: 4,
      arbitrary: fc.tuple(
        fc.constantFrom(...TAGS),
        fc.constantFrom(...ATTRIBUTES),
        fc.array(tie('tree'), { maxLength: 3 }),
        fc.constantFrom(1, 1, 3),
      ),
    },
  ),
}));

/** Built through the DOM, so that it can hold what no parser would allow. */
function append(parent, shape) {
  if (typeof shape === 'string') return parent.append(shape);
  const [tag, attribute, children, copies] = shape;
  for (let copy = 0; copy < copies; copy++) {
    const element = parent.appendChild(parent.ownerDocument.createElement(tag));
    if (attribute.length > 0) element.setAttribute(...attribute);
    for (const child of children) append(element, child);
  }
}

test('any tree gives valid lists whose rows are in order inside their container', () => {
  let listsSeen = 0;
  const property = fc.property(fc.array(tree, { maxLength: 4 }), (shapes) => {
    const page = parse('');
    for (const shape of shapes) append(page.body, shape);
    const target = [...page.body.querySelectorAll('*')].at(-1) ?? page.body;
    const options = { url: URL_OF_PAGE };
    for (const { list, rows, container } of [...detectLists(page, options), ...pickLists(target, options).choices]) {
      listsSeen++;
      expect(parseWebList(list)).toEqual(list);
      expect(rows).toHaveLength(list.lines.length);
      expect(list.lines.length).toBeGreaterThan(0);
      const nodes = rows.flat();
      expect(nodes.every((node) => container.contains(node))).toBe(true);
      expect(
        nodes
          .slice(1)
          .every((node, at) => nodes[at].compareDocumentPosition(node) === page.DOCUMENT_POSITION_FOLLOWING),
      ).toBe(true);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 250 });
  expect(listsSeen).toBeGreaterThan(100);
});

test('nothing changes the page', () => {
  for (const { html } of HARD_CASES) {
    const page = parse(html);
    const before = page.documentElement.outerHTML;
    const target = page.querySelector('li, td, p, div') ?? page.body;
    detectLists(page);
    explainLists(page);
    listAt(target);
    pickLists(target);
    findNextControl(page, target);
    expect(page.documentElement.outerHTML).toBe(before);
  }
});

test('a field past its limit is returned whole, beside the other lists, and saving refuses it', () => {
  const long = 'x'.repeat(LIMITS.charactersInElement + 1);
  const lists = listsIn(`<ul><li>${long}<li>Short</ul><h2>Trees</h2><ol><li>Larch<li>Rowan</ol>`);
  const oversized = lists.find(({ title }) => title === '');
  expect(lists).toHaveLength(2);
  expect(oversized.lines[0].elements).toEqual([long]);
  expect(() => parseWebList(oversized)).toThrow('100,000');
});

test('a document with no body has no lists', () => {
  const page = parse('');
  page.body.remove();
  expect([detectLists(page), explainLists(page)]).toEqual([[], []]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  assignValues,
  htm,
  htmlTreeMatch,
  simpleTreeMatch,
  sizedTreeOf,
  stm,
} from '../../../src/detection/tree-match.ts';
import { parse } from './page.ts';

const element = (html) => parse(html).body.firstElementChild;
const node = (size, ...children) => ({ tag: 'div', size, value: 0, children });

test("sizes are the paper's", () => {
  expect(sizedTreeOf(element('<img width=40 height=1>')).size).toBe(2);
  expect(sizedTreeOf(element('<p>Hello</p>')).size).toBe(60);
  expect(sizedTreeOf(element('<p style="font-size: 8px">Hello</p>')).size).toBe(40);
  expect(sizedTreeOf(element('<p><b>é</b><img width=40 height=1></p>')).size).toBe(26);
});

test("values are the paper's", () => {
  const [first, second] = assignValues(node(100, node(40, node(20), node(20)), node(60))).children;
  expect([first, second, ...first.children].map(({ value }) => value)).toEqual(
    [0.8, 1.2, 0.9, 0.9].map((value) => expect.closeTo(value)),
  );
  expect(assignValues(node(68, node(20), node(48))).children.map(({ value }) => Math.round(50 * value))).toEqual([
    29, 71,
  ]);
});

test('children of an empty parent share equally', () => {
  expect(assignValues(node(0, node(0), node(0))).children.map(({ value }) => value)).toEqual([1, 1]);
});

test('STM divides the matched nodes by the mean node count', () => {
  expect(simpleTreeMatch(element('<p><a></a><b></b><i></i></p>'), element('<p><b></b><a></a></p>'))).toBeCloseTo(
    2 / 3.5,
  );
  expect(simpleTreeMatch(element('<p></p>'), element('<div></div>'))).toBe(0);
});

test('empty decoration parts two cards under STM and not under HTM', () => {
  const text = '<h3>A kettle of glass</h3><p>It boils a litre in three minutes.</p>';
  const [plain, decorated] = [element(`<div>${text}</div>`), element(`<div>${'<i></i>'.repeat(6)}${text}</div>`)];
  expect(simpleTreeMatch(plain, decorated)).toBeLessThan(0.65);
  expect(htmlTreeMatch(plain, decorated)).toBeCloseTo(1);
});

const { tree } = fc.letrec((tie) => ({
  tree: fc.record({
    tag: fc.constantFrom('a', 'b'),
    size: fc.nat(50),
    value: fc.constant(0),
    children: fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie('tree'), { maxLength: 4 })),
  }),
}));

function slowMatch(a, b, worth) {
  if (a.tag !== b.tag) return 0;
  const table = (i, j) =>
    i && j
      ? Math.max(
          table(i - 1, j),
          table(i, j - 1),
          table(i - 1, j - 1) + slowMatch(a.children[i - 1], b.children[j - 1], worth),
        )
      : 0;
  return table(a.children.length, b.children.length) + (worth(a) + worth(b)) / 2;
}

test.each([
  ['STM', stm, () => 1],
  ['HTM', htm, ({ value }) => value],
])('%s agrees with the published recursion, and a tree scores 1 against itself', (_, similarity, worth) => {
  const total = (root) => root.children.reduce((sum, child) => sum + total(child), worth(root));
  const property = fc.property(tree, tree, (...trees) => {
    const [a, b] = trees.map(assignValues);
    expect(similarity(a, b)).toBeCloseTo((2 * slowMatch(a, b, worth)) / (total(a) + total(b)));
    expect(similarity(a, a)).toBeCloseTo(1);
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});

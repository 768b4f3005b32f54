import { expect } from 'vitest';
import cases from '../../fixtures/detection-cases.json' with { type: 'json' };

export const HARD_CASES = cases;

const pathOf = (url) => url && new URL(url).pathname;

/** A case describes the first list: each line holds its entry of `rows`, and the other fields are equal. */
export function expectCase({ name, html, rows, never = [], ...fields }, list) {
  const lines = list?.lines ?? [];
  const texts = lines.map(({ elements }) => elements.join(' ').replace(/\s+/g, ' '));
  expect(texts).toEqual(rows.map((row) => expect.stringContaining(row)));
  for (const word of never) expect(texts.join('\n')).not.toContain(word);
  expect({
    title: list?.title,
    paragraph: list?.paragraph,
    columns: list?.columns,
    cells: lines.map((line) => line.elements),
    ranks: lines.map((line) => line.rank),
    hrefs: lines.map((line) => pathOf(line.href)),
    images: lines.map((line) => pathOf(line.image)),
  }).toMatchObject(fields);
}

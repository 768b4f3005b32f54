import { expect, test } from 'vitest';
import { isAwardHeading } from '../../../src/detection/wording.ts';

test("a round-up's verdict is an award, and a name that starts like one is not", () => {
  const awards = ['Best for students', 'The best overall', 'Premium pick', 'Editor’s choice', 'O melhor barato'];
  const names = ['The Best of Blur', 'Bestway Pool', 'Guitar pick holder', 'Ridge Two'];
  expect([...awards, ...names].filter(isAwardHeading)).toEqual(awards);
});

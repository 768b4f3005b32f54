import { test } from 'vitest';
import { expectCase, HARD_CASES } from './hard-cases.ts';
import { listsIn } from './page.ts';

// jsdom does not parse declarative shadow roots; the browser test runs every case.
test.each(HARD_CASES.filter(({ html }) => !html.includes('shadowrootmode')))('$name', (hardCase) => {
  expectCase(hardCase, listsIn(hardCase.html)[0]);
});

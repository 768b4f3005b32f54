import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

// Caps, not measures: a reader that ignored its limit would run into one of them.
const HEAP_MB = 200;
const MOST_MS = 45_000;

test.each([
  ['xmlLines', '50,000 lines'],
  ['jsonLines', '50,000 lines'],
  ['csvLines', '50,000 lines'],
  ['xmlElement', '100,000 characters'],
  ['csvElement', '100,000 characters'],
  ['xmlDepth', '64 elements deep'],
  ['jsonDepth', '64 levels deep'],
  ['xmlEntities', 'declares entities'],
  ['fileSize', '500 MB'],
  ['pdfSize', '50 MB'],
  ['pageSize', '10 MB'],
])('past the limit on %s comes a refusal that names it, within a cap on memory and time', async (attempt, named) => {
  const args = [`--max-old-space-size=${HEAP_MB}`, '--import=tsx', 'test/support/past-limit.ts', attempt];
  const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: MOST_MS });
  expect(stdout).toMatch(/^ListkinError: /);
  expect(stdout).toContain(named);
});

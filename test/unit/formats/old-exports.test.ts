import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromCsv, fromJson, fromXml } from '../../../src/formats/index.ts';
import { FULL_LIST, listOf } from './lists.ts';

// People keep these as backups. Never write the fixtures again: add new ones for a new version.
const fixture = (extension) => readFileSync(`test/fixtures/formats/export-v1.${extension}`);

test.each([
  ['xml', fromXml],
  ['json', fromJson],
])('a version 1 %s export opens whole', (extension, read) => {
  expect(read(fixture(extension))).toStrictEqual([FULL_LIST, listOf([['Emma']])]);
});

test('a version 1 CSV export gives its lines and columns', () => {
  expect(fromCsv(fixture('csv'))).toStrictEqual(listOf(FULL_LIST.lines, { columns: FULL_LIST.columns }));
});

import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/text/languages/index.ts';
import { worldName } from '../../../src/text/world-names.ts';

test.each([
  ['region:DE', ['Germany', 'Alemanha', 'DEUTSCHLAND', 'Германия', 'ドイツ', '德国', '德國']],
  ['region:US', ['United States', 'U.S.', 'USA', 'EUA', 'États-Unis', 'Etats Unis']],
  ['region:KN', ['St. Kitts & Nevis', 'Saint Kitts and Nevis', 'São Cristóvão e Névis']],
  ['region:CI', ['Côte d’Ivoire', "Cote d'Ivoire", 'Ivory Coast', 'Costa do Marfim']],
  ['region:IR', ['Irã', 'Irão']],
  ['language:de', ['German', 'alemão', 'Deutsch']],
  ['currency:JPY', ['Japanese yen', 'Iene japonês']],
])('%s has one key in every language', (key, names) => {
  expect(names.map(worldName)).toEqual(names.map(() => key));
});

test('neighbouring names keep their own keys', () => {
  const names = ['Niger', 'Nigeria', 'Guinea', 'Guinea-Bissau', 'Equatorial Guinea', 'Dominica', 'Dominican Republic'];
  expect(names.map((name) => worldName(name)?.slice(-2))).toEqual(['NE', 'NG', 'GN', 'GW', 'GQ', 'DM', 'DO']);
});

test.each(['', '—', 'Made in Germany', 'Germany 2006', 'DE', 'constructor'])('"%s" names nothing', (text) => {
  expect(worldName(text)).toBeUndefined();
});

// If this fails, run `npm run generate:world-names`.
test.each(LANGUAGES.map(({ code }) => code))('the table has the names in %s', (code) => {
  const names = new Intl.DisplayNames(code, { type: 'region' });
  const regions = ['DE', 'CH', 'ZA', 'GB'];
  expect(regions.map((region) => worldName(names.of(region)))).toEqual(regions.map((region) => `region:${region}`));
});

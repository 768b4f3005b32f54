// Writes the names that Intl.DisplayNames gives to countries, languages and currencies. Asking it at run time would
// cost a cold popup a tenth of a second, and a browser's update could change the terms of a stored index.
import { writeFileSync } from 'node:fs';
import { LANGUAGES, type Language } from '../../src/text/languages/index.ts';
import { groupBy } from '../../src/text/tally.ts';
import { worldNameSpelling } from '../../src/text/world-name-spelling.ts';

const FILE = 'src/text/world-names.generated.ts';
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const TWO_LETTERS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
// Codes for testing, for "unknown", and for groups of countries.
const NOT_COUNTRIES = ['XA', 'XB', 'ZZ', 'QO', 'EZ', 'UN'];

// A retired code, such as DD, has the name of its successor.
const isCurrent = (tag: string): boolean => Intl.getCanonicalLocales(tag)[0] === tag;

// A name of two kinds, as Nauru is, goes to the first.
const CODES = {
  region: TWO_LETTERS.map((code) => code.toUpperCase()).filter(
    (code) => isCurrent(`und-${code}`) && !NOT_COUNTRIES.includes(code),
  ),
  language: [...TWO_LETTERS.filter(isCurrent), 'fil', 'yue'],
  currency: Intl.supportedValuesOf('currency'),
};
type Kind = keyof typeof CODES;

/** As people also write it: "Saint Kitts and Nevis" for "St. Kitts & Nevis", and without what is in brackets. */
function spellingsOf(name: string, locale: string): string[] {
  const spelledOut = new Intl.ListFormat(locale).format(name.split(' & '));
  return [name, spelledOut]
    .flatMap((form) => [form, form.replace(/^St\. /, 'Saint '), form.replace(/[(（].*[)）]/, '')])
    .map(worldNameSpelling);
}

function namesIn({ code, dialects = [], otherCountryNames = {} }: Language, type: Kind): [string, string][] {
  const displayed = [code, ...dialects].flatMap((locale) =>
    (['long', 'short'] as const).flatMap((style) => {
      const names = new Intl.DisplayNames(locale, { type, style, fallback: 'none' });
      return CODES[type].map((named) => [named, names.of(named) ?? ''] as const);
    }),
  );
  return [...displayed, ...(type === 'region' ? Object.entries(otherCountryNames) : [])]
    .filter(([named, name]) => name !== '' && !/\d/.test(name) && (type !== 'currency' || name !== named))
    .flatMap(([named, name]) => spellingsOf(name, code).map((form): [string, string] => [form, `${type}:${named}`]));
}

const keys = new Map<string, string>();
for (const type of Object.keys(CODES) as Kind[]) {
  const names = LANGUAGES.flatMap((language) => namesIn(language, type));
  for (const [name, meanings] of groupBy(names, ([name]) => name)) {
    const [key, otherKey] = new Set(meanings.map(([, key]) => key));
    // A name that two countries share would join them.
    if (key && !otherKey && !keys.has(name)) keys.set(name, key);
  }
}

function table(isAscii: boolean): string {
  const entries = [...keys].filter(([name]) => /^[ -~]+$/.test(name) === isAscii);
  const lines = [...groupBy(entries, ([, key]) => key)].map(([key, own]) => [key, ...own.map(([name]) => name)]);
  return lines
    .map((line) => line.join('|'))
    .sort()
    .join('\n');
}

writeFileSync(
  FILE,
  `// Written by \`npm run generate:world-names\`. Each line is a key and its names.
/*! Names from Unicode CLDR ${process.versions.cldr}, © Unicode, Inc., under the Unicode License: https://www.unicode.org/license.txt */
export const WORLD_NAMES: Readonly<Record<'ascii' | 'other', string>> = {
  ascii: \`${table(true)}\`,
  other: \`${table(false)}\`,
};
`,
);
console.log(`${keys.size} names in ${FILE}`);

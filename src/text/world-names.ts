import { worldNameSpelling } from './world-name-spelling.ts';
import { WORLD_NAMES } from './world-names.generated.ts';

const LONGEST_NAME = 64;
const NOT_ASCII = /[^ -~]/;

const tables: { ascii?: Map<string, string>; other?: Map<string, string> } = {};

function readTable(text: string): Map<string, string> {
  const table = new Map<string, string>();
  for (const line of text.split('\n')) {
    const names = line.split('|');
    for (let at = 1; at < names.length; at++) table.set(names[at] as string, names[0] as string);
  }
  return table;
}

/**
 * One key for the whole name of a country, language or currency, in any language that Listkin knows: "region:DE" for
 * Germany and Alemanha, "language:de", "currency:EUR". "Turkey" and "Polish" have keys too, so judge by the whole list.
 */
export function worldName(text: string): string | undefined {
  if (text.length > LONGEST_NAME || /\d/.test(text)) return undefined;
  const spelling = worldNameSpelling(text);
  const script = NOT_ASCII.test(spelling) ? 'other' : 'ascii';
  tables[script] ??= readTable(WORLD_NAMES[script]);
  return tables[script].get(spelling);
}

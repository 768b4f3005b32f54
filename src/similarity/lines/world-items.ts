import type { ReadLine } from '../../items/read-lines.ts';
import { MOST, sample, share } from '../../text/tally.ts';
import { worldName } from '../../text/world-names.ts';

// Enough to tell a list of countries from one that has Turkey or Polish among other things.
const LINES_TRIED = 7;

function worldNameOf({ cells, nameColumn, name, details }: ReadLine): string | undefined {
  // "Congo, Democratic Republic of" is not the Congo.
  const next = details[0]?.phrases[0];
  if (next && next.opener !== 'break' && next.tokens[0]?.word.kind === 'letters') return undefined;
  const words = name.flatMap(({ tokens }) => tokens).filter(({ word }) => word.kind !== 'digits');
  return words[0] && worldName(cells[nameColumn]?.text.slice(words[0].start, words.at(-1)?.end) ?? '');
}

export const isWorldItem = (identifier: string): boolean => identifier.startsWith('world:');

/** In a list of countries, languages or currencies, gives each line an identifier that holds in every language. */
export function identifyWorldItems(lines: readonly ReadLine[]): void {
  if (share(sample(lines, LINES_TRIED), worldNameOf) < MOST) return;
  for (const line of lines) {
    const key = worldNameOf(line);
    if (key) line.identifiers = [...line.identifiers, `world:${key}`];
  }
}

import type { Phrase } from '../text/phrases.ts';
import { MOST, NEARLY_ALL, sample, share } from '../text/tally.ts';
import type { Cell } from './cells.ts';

/** What vouches for a column as the names: the user or a header, the markup of a shop, that of another page, or nothing. */
export type NameSource = 'declared' | 'shop' | 'markup' | 'content';

/** A mark that most lines have parts a name from its details. One that few have is a title's own. */
export interface NameStyle {
  source: NameSource;
  partsAtComma: boolean;
  /** Nearly every line has a comma, so that not even a title's year shows it to be the title's. */
  alwaysPartsAtComma: boolean;
  partsAtBreak: boolean;
  /** Nearly every line has a colon, after different words: what follows is a verdict, or what precedes is a label. */
  partsAtColon: boolean;
}

const CELLS_SAMPLED = 60;
// Two titles may both have a subtitle by chance.
const FEWEST_VERDICTS = 3;

export function readNameStyle(nameCells: readonly Cell[], source: NameSource): NameStyle {
  const cells = sample(nameCells, CELLS_SAMPLED);
  const having = (opener: Phrase['opener']): Cell[] => cells.filter(({ phrases }) => phrases[1]?.opener === opener);
  const commas = share(cells, ({ phrases }) => phrases.some(({ opener }) => opener === 'comma'));
  // "Episode 1:" and "Episode 2:" are the same words.
  const heads = having('colon').map(({ text, phrases }) =>
    text.slice(0, phrases[1]?.tokens[0]?.start).replace(/\d+/g, ''),
  );
  return {
    source,
    partsAtComma: source !== 'declared' && commas >= (source === 'content' ? MOST : NEARLY_ALL),
    alwaysPartsAtComma: commas >= NEARLY_ALL,
    partsAtBreak: source !== 'shop' && having('break').length >= MOST * cells.length,
    partsAtColon: source !== 'shop' && new Set(heads).size >= Math.max(FEWEST_VERDICTS, NEARLY_ALL * cells.length),
  };
}

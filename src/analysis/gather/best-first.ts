import { nameKeyOf } from '../../list/corrections.ts';
import type { ItemLine } from '../alignment.ts';
import type { Agreement, Gathering, Link } from './gathering.ts';

// The first few longer names show whether a name opens several.
const SEQUELS_KEPT = 16;
const MOST_WORDS = 12;

const wordsOf = (name: string): string[] => nameKeyOf(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const keyOf = ({ name }: ItemLine): string => wordsOf(name).join(' ');
/** What stands before a subtitle, if there is one. */
const titleOf = ({ name }: ItemLine): string => wordsOf(/^(.*?)(?::| [-–—] )/.exec(name)?.[1] ?? '').join(' ');

/** For each of the names, lines whose names open with it and go on. */
function findSequels(names: ReadonlySet<string>, lines: readonly ItemLine[][]): Map<string, ItemLine[]> {
  const sequels = new Map([...names].map((name) => [name, [] as ItemLine[]]));
  for (const line of names.size > 0 ? lines.flat() : []) {
    const words = wordsOf(line.name).slice(0, MOST_WORDS);
    for (let length = 1; length < words.length; length++) {
      const found = sequels.get(words.slice(0, length).join(' '));
      if (found && found.length < SEQUELS_KEPT && found.every(({ name }) => name !== line.name)) found.push(line);
    }
  }
  return sequels;
}

/**
 * Joins the surest links first. A link from a name to a longer one is passed over if a third list has yet another item
 * that opens with the name: it is then a series' name, and no short form of one part. Against a sure link, that takes
 * two subtitles, and a name without a number of its own.
 */
export function joinBestFirst(
  gathering: Gathering,
  lines: readonly ItemLine[][],
  links: readonly Link[],
  agreeOn: (link: Link) => Agreement,
): void {
  const shortNames = new Map<Link, string>();
  for (const link of links.filter(({ score }) => score < 1)) {
    const [short = '', long = ''] = [keyOf(link.a), keyOf(link.b)].sort();
    const addsSubtitle = !/\d$/.test(short) && [link.a, link.b].some((line) => titleOf(line) === short);
    if (long.startsWith(`${short} `) && (link.doubtful || addsSubtitle)) shortNames.set(link, short);
  }
  const sequels = findSequels(new Set(shortNames.values()), lines);
  for (const link of links.toSorted((x, y) => y.score - x.score)) {
    const short = shortNames.get(link) ?? '';
    const others = sequels
      .get(short)
      ?.filter(
        (line) => line.list !== link.a.list && line.list !== link.b.list && (link.doubtful || titleOf(line) === short),
      );
    const isSeries: Agreement = (x, y) => (others ?? []).some((line) => ![x, y].includes(gathering.groupOf(line)));
    gathering.join(link, (x, y) => agreeOn(link)(x, y) && !isSeries(x, y));
  }
}

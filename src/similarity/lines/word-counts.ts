import { type Habits, rarityOf } from '../../items/habits.ts';
import { ROLES } from '../../items/word-roles.ts';
import type { Side } from './align.ts';

/** What the other line has and lacks of some of a line's words, each counted by its rarity. */
export interface Count {
  has: number;
  lacks: number;
}

/** One line of a pair. */
export interface End extends Side {
  /** The name's main words, and how many they are. */
  name: Count & { words: number };
  nameNumbers: Count;
  /** The whole cell that holds the name, by rarity in both lists. */
  title: Count;
  details: Count;
  figures: Count;
}

// Shorter figures agree by chance.
const SHORTEST_FIGURE = 3;

function add(count: Count, rarity: number, found: number): void {
  count.has += rarity * found;
  count.lacks += rarity * (1 - found);
}

export const shareFound = ({ has, lacks }: Count): number => has / (has + lacks || 1);

/** `other` is the other line's list. */
export function countWords({ item, found }: Side, other: Habits): End {
  const counts: End = {
    item,
    found,
    name: { has: 0, lacks: 0, words: 0 },
    nameNumbers: { has: 0, lacks: 0 },
    title: { has: 0, lacks: 0 },
    details: { has: 0, lacks: 0 },
    figures: { has: 0, lacks: 0 },
  };
  item.terms.forEach(({ word, role, rarity, isInTitle }, at) => {
    const likeness = found[at] as number;
    if (role.weight === 1) {
      add(counts.name, rarity, likeness);
      counts.name.words++;
    }
    if (role.inName && word.kind === 'digits') add(counts.nameNumbers, rarity, likeness);
    if (role === ROLES.detail) add(counts.details, rarity, likeness);
    if (role === ROLES.figure && word.text.length >= SHORTEST_FIGURE) add(counts.figures, rarity, likeness);
    if (!isInTitle || role === ROLES.blurb || role === ROLES.link || role === ROLES.figure) return;
    add(counts.title, Math.sqrt(rarity * rarityOf(word.id, other)), likeness);
  });
  return counts;
}

import type { Habits } from '../items/habits.ts';
import { hashBoth, hashText } from '../text/hash.ts';
import { spellingLikeness } from '../text/spelling.ts';
import type { Word } from '../text/word.ts';
import type { Context } from './context.ts';
import { isMainWord, type LineProfile } from './lines/profile.ts';
import { NO_SYNONYMS, type PreparedList, prepareOnce, type ReadList } from './prepare.ts';

/** A line as its own list read it, kept to be compared away from that list. */
export interface LooseLine {
  profile: LineProfile;
  habits: Habits;
  context: Context;
}

// The name comes first, and a merge may keep 200,000 lines at once.
const MOST_TERMS = 24;

export function loosen(profile: LineProfile, { habits, context }: ReadList): LooseLine {
  const [terms, ids] = [profile.terms.slice(0, MOST_TERMS), profile.ids.slice(0, MOST_TERMS)];
  return { profile: { ...profile, terms, ids, initials: profile.initials.slice(0, MOST_TERMS) }, habits, context };
}

const mainWordsOf = ({ profile }: LooseLine): Word[] => profile.terms.filter(isMainWord).map(({ word }) => word);

/** Equal for lines of one name and year. */
export const labelOf = ({ profile }: LooseLine): number => hashBoth(profile.nameKey, profile.year ?? 0);

/** Whether two lines have one name and year, but for a slip in spelling. */
export function areOneName(x: LooseLine, y: LooseLine): boolean {
  if (labelOf(x) === labelOf(y)) return true;
  const [own, theirs] = [mainWordsOf(x), mainWordsOf(y)];
  const isAlike = (word: Word, other = word): boolean =>
    word.id === other.id || (word.kind === 'letters' && spellingLikeness(word.text, other.text) > 0);
  return (
    x.profile.year === y.profile.year &&
    own.length > 0 &&
    own.length === theirs.length &&
    own.every((word, at) => isAlike(word, theirs[at]))
  );
}

/**
 * What another wording of the line would probably keep. Its name, whole and less each word, finds it among lines whose
 * words are all common.
 */
export function signsOf(line: LooseLine): Record<'names' | 'words' | 'details', number[]> {
  const { profile } = line;
  const main = mainWordsOf(line);
  const whole = main.reduce((sum, { id }) => (sum + id) | 0, 0);
  const parts = main.length > 2 ? main.map(({ id }) => (whole - id) | 0) : [];
  const ends = main.length <= 2 ? main.flatMap(({ start, end }) => [start, end]) : [];
  const initials = main.length > 1 ? main.map(({ text }) => text.charAt(0)).join('') : main[0]?.text;
  const spelt = [...profile.codes, initials ?? '', main.map(({ text }) => text).join('')].map(hashText);
  const words = new Set([...main.map(({ id }) => id), ...ends, ...spelt]);
  return {
    names: [...new Set([profile.nameKey, ...(main.length > 1 ? [whole] : []), ...parts])],
    words: [...words],
    details: [...new Set(profile.ids)].filter((id) => !words.has(id)),
  };
}

/** One or more lines, of any lists, as a list for `pairLines`. It has no corrections. */
export function excerptOf(lines: readonly LooseLine[]): PreparedList {
  const items = lines.map(({ profile }, place) => ({ ...profile, place })).sort((x, y) => x.wording - y.wording);
  const { habits, context, profile } = lines[0] as LooseLine;
  const list = { link: '', pageTitle: '', paragraph: '', title: '', lines: [] };
  return prepareOnce(list, NO_SYNONYMS, { items, habits, context, fingerprint: profile.wording });
}

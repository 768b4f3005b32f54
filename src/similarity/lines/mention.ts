import { ROLES } from '../../items/word-roles.ts';
import { isCapitalised } from '../../text/word.ts';
import type { Side } from './align.ts';
import { isMainWord } from './profile.ts';

// Above any doubtful spelling.
const SURELY_FOUND = 0.9;

/** Whether one line is a sentence that holds the other's whole name, and not as the start of a longer name. */
export function mentions({ item: { terms, isSentence }, found }: Side, named: Side): boolean {
  const name = named.item.terms.filter(isMainWord);
  const isWhole = named.item.terms.every(
    (term, place) => !isMainWord(term) || (named.found[place] ?? 0) >= SURELY_FOUND,
  );
  if (named.item.isSentence || !isWhole) return false;
  const ids = new Set(name.map(({ word }) => word.id));
  return terms.some((term, from) => {
    if (term.field !== 0 || term.word.id !== name[0]?.word.id) return false;
    let end = from;
    while (found[end] || (terms[end]?.word.class === 'link' && found[end + 1])) end++;
    const next = terms[end]?.phrase === terms[end - 1]?.phrase ? terms[end] : undefined;
    if (next?.role === ROLES.serial || next?.role === ROLES.mention) return false;
    // A step that uses flour is not the ingredient.
    const isProperName = [term, ...name].some(({ word, role }) => word.casing !== 'lower' && role !== ROLES.common);
    const wordsAfter = terms.slice(end, end + 3).filter(({ word, field }) => field === 0 && word.casing === 'lower');
    const isClause = isSentence || (wordsAfter.length === 3 && isCapitalised(term.word));
    return isProperName && isClause && terms.slice(from, end).filter(({ word }) => ids.has(word.id)).length >= ids.size;
  });
}

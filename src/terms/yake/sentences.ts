import { proseWords } from '../prose.ts';

const ABBREVIATIONS = proseWords(({ abbreviations }) => abbreviations);
const CONTINUATIONS = proseWords(({ continuations }) => continuations);
// A bracket that stays open for longer holds whole sentences, or is never closed.
const LONGEST_ASIDE = 70;

const POSSIBLE_END = /([.!?])(["'”’»]?[)\]]{0,3})\s+(?=\S)|[。！？]+[」』”）]?\s*/g;

function isInAside(before: string, after: string): boolean {
  const opened = before.lastIndexOf('(');
  const closes = after.indexOf(')');
  return opened > before.lastIndexOf(')') && closes >= 0 && before.length - opened + closes < LONGEST_ASIDE;
}

/** `before` and `after` are the text near a full stop, question mark or exclamation mark. */
function goesOn(before: string, mark: string, closers: string, after: string): boolean {
  const word = /[\p{L}\p{N}.]*$/u.exec(before)?.[0] ?? '';
  const next = /^\p{Ll}+/u.exec(after)?.[0];
  if (/\s$/.test(before) || /^(.|\d+)$/.test(before)) return true;
  if (mark === '.' && (ABBREVIATIONS.has(word.toLowerCase()) || /\p{Lu}\p{Ll}+ \p{Lu}$/u.test(before))) return true;
  if (isInAside(before + closers, after)) return true;
  return next !== undefined && (CONTINUATIONS.has(next) || word.length <= 2 || closers !== '');
}

/** The sentences of one paragraph. */
export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const { 0: ending, 1: mark, 2: closers = '', index } of text.matchAll(POSSIBLE_END)) {
    const end = index + ending.length;
    const before = text.slice(Math.max(start, index - LONGEST_ASIDE), index);
    if (mark && goesOn(before, mark, closers, text.slice(end, end + LONGEST_ASIDE))) continue;
    sentences.push(text.slice(start, end).trim());
    start = end;
  }
  return [...sentences, text.slice(start).trim()].filter(Boolean);
}

import { fold } from './fold.ts';

/** How the table of world names spells a name: folded, with one space for each run of spaces and punctuation. */
export function worldNameSpelling(text: string): string {
  return fold(text)
    .replace(/[.'’ʼ]/g, '')
    .replace(/[\s!-/:-@[-`{-~\u2010-\u2027・（）]+/g, ' ')
    .trim();
}

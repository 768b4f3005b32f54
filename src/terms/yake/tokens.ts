import { PROSE } from '../prose.ts';
import { isUnspaced, segment } from '../words.ts';

export interface Token {
  written: string;
  tag: 'number' | 'unusual' | 'acronym' | 'name' | 'plain';
}

/** A run of tokens between punctuation. No phrase crosses its ends. */
export type Chunk = Token[];

const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;
const ADDRESS = String.raw`https?://[^\s<>"]*[\w/]|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+`;
// A dot stays on its word, as in "Dr.", unless it is part of an ellipsis or ends the sentence.
const WORD = String.raw`${LETTER}+(?:(?:[-,'’._]|(?<=\d):(?=\d))${LETTER}+)*(?:\.(?!\.|\P{L}{0,4}$))?`;
const TOKEN = new RegExp(String.raw`${ADDRESS}|${WORD}|[^\s\p{L}\p{N}\p{M}]+`, 'gu');

export const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;
const ENGLISH_ENDING = /(?<=\p{L})(?:'(?:s|d|ll|m|re|ve)|n't)$/iu;
// In a language that Listkin does not know, a lone letter before an apostrophe is most often an article.
const ELIDED_LETTER = /^\p{L}['’](?=\p{L})/u;

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };
const LAST_CODE_POINT = 0x10ffff;

export function decodeEntities(text: string): string {
  return text.replace(/&(?:(amp|lt|gt|quot|apos|nbsp)|#(\d{1,7}|x[\da-fA-F]{1,6}));/g, (entity, name, number) => {
    const code = Number(`0${number}`);
    return ENTITIES[name] ?? (code <= LAST_CODE_POINT ? String.fromCodePoint(code) : entity);
  });
}

function tagOf(word: string, isFirst: boolean): Token['tag'] {
  if (/^\d+$/.test(word.replaceAll(',', '').replace('.', ''))) return 'number';
  const marks = word.match(ASCII_PUNCTUATION)?.length ?? 0;
  if (/\p{L}/u.test(word) === /\p{N}/u.test(word) || marks > 1) return 'unusual';
  if (/\p{Lu}/u.test(word) && !/[\p{Ll}\p{Lo}]/u.test(word)) return 'acronym';
  return !isFirst && /^\p{Lu}\P{Lu}+$/u.test(word) ? 'name' : 'plain';
}

function partsOf(token: string, language: string): string[] {
  if (isUnspaced(token)) return segment(token);
  const { elision } = PROSE.get(language) ?? { elision: ELIDED_LETTER };
  const elided = elision?.exec(token)?.[0];
  if (elided) return [elided, token.slice(elided.length)];
  const ending = ENGLISH_ENDING.exec(token);
  if (!ending) return [token];
  const word = token.slice(0, ending.index);
  return ending[0].startsWith("'") ? [word] : [word, ending[0]];
}

export function readChunks(sentence: string, language: string): Chunk[] {
  const chunks: Chunk[] = [];
  let chunk: Chunk | undefined;
  const tokens = (sentence.match(TOKEN) ?? []).flatMap((token) => partsOf(token, language));
  tokens.forEach((written, at) => {
    if (written.replace(ASCII_PUNCTUATION, '') === '') {
      chunk = undefined;
      return;
    }
    if (!chunk) {
      chunk = [];
      chunks.push(chunk);
    }
    chunk.push({ written, tag: tagOf(written, at === 0) });
  });
  return chunks;
}

import { LIMITS } from '../list/limits.ts';
import { countLineBreaks } from './encoding.ts';
import { LONGEST_TEXT, MOST_VALUES } from './limits.ts';
import { problem } from './problems.ts';

/** A number is kept as its text, so that `1.50` or a twenty-digit id stays as written. */
export type Json = string | boolean | null | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

/** An array or object that has not closed yet. */
export interface Container {
  value: Json[] | JsonObject;
  /** In an object, the key whose value is being read. */
  key?: string;
  line: number;
}

/** Sees each value as it ends, and returns true to take it, which leaves it out of its parent. */
export type TakeValue = (value: Json, parents: readonly Container[], line: number) => boolean;

type Expected = 'value' | 'valueOrEnd' | 'key' | 'keyOrEnd' | ':' | 'commaOrEnd' | 'nothing';

const SPACE = /[ \t\r\n\uFEFF]*/y;
const WORD = /[^ \t\r\n\uFEFF"[\]{},:]*/y;
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);

function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  pattern.test(text);
  return pattern.lastIndex;
}

/** Just past the closing quote, or -1 if the text ends first. */
function stringEnd(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return -1;
}

/** Parses JSON in pieces. `JSON.parse` needs the whole file in one string, and names no line in its errors. */
export class JsonParser {
  line = 1;
  readonly #take: TakeValue;
  readonly #open: Container[] = [];
  #expected: Expected = 'value';
  #unread = '';
  #valuesHeld = 0;

  constructor(take: TakeValue) {
    this.#take = take;
  }

  write(piece: string): void {
    const text = this.#unread + piece;
    let at = 0;
    while (at < text.length) {
      const end = this.#readToken(text, at);
      if (end < 0) break;
      at = end;
    }
    this.#unread = text.slice(at);
    if (this.#unread.length > LONGEST_TEXT) throw problem('fileFieldTooLong', { line: this.line, limit: LONGEST_TEXT });
  }

  end(): void {
    const opened = this.#open.at(-1)?.line;
    if (opened) throw problem('jsonCutShort', { line: this.line, opened });
    this.write(' ');
    if (this.#unread.trim()) throw problem('jsonCutShort', { line: this.line, opened: this.line });
  }

  /** Returns where the token ends, or -1 if it may go on in the next piece. */
  #readToken(text: string, start: number): number {
    const first = text.charAt(start);
    if (first === '"') {
      const end = stringEnd(text, start);
      if (end >= 0) this.#readString(text.slice(start, end));
      return end;
    }
    if ('[]{},:'.includes(first)) {
      this.#readMark(first);
      return start + 1;
    }
    const spaceEnd = matchEnd(SPACE, text, start);
    if (spaceEnd > start) {
      // A CR at the very end may be half of a CRLF.
      const end = spaceEnd === text.length && text.endsWith('\r') ? spaceEnd - 1 : spaceEnd;
      this.line += countLineBreaks(text.slice(start, end));
      return end > start ? end : -1;
    }
    const end = matchEnd(WORD, text, start);
    if (end === text.length) return -1;
    const word = text.slice(start, end);
    const value = NUMBER.test(word) ? word : CONSTANTS.get(word);
    if (value === undefined || !this.#expected.startsWith('value')) this.#refuse(word);
    this.#add(value, this.line);
    return end;
  }

  #readString(token: string): void {
    let text: string;
    try {
      text = JSON.parse(token);
    } catch {
      throw problem('jsonBadText', { line: this.line });
    }
    const parent = this.#open.at(-1);
    if (parent && this.#expected.startsWith('key')) {
      parent.key = text;
      this.#expected = ':';
    } else if (this.#expected.startsWith('value')) this.#add(text, this.line);
    else this.#refuse(text);
  }

  #readMark(mark: string): void {
    const parent = this.#open.at(-1);
    const inArray = Array.isArray(parent?.value);
    if ((mark === '[' || mark === '{') && this.#expected.startsWith('value')) {
      if (this.#open.length === LIMITS.xmlDepth)
        throw problem('jsonTooDeep', { line: this.line, limit: LIMITS.xmlDepth });
      this.#open.push({ value: mark === '[' ? [] : Object.create(null), line: this.line });
      this.#expected = mark === '[' ? 'valueOrEnd' : 'keyOrEnd';
    } else if (parent && mark === (inArray ? ']' : '}') && this.#expected.endsWith('End')) {
      this.#open.pop();
      this.#add(parent.value, parent.line);
    } else if (mark === ',' && this.#expected === 'commaOrEnd') this.#expected = inArray ? 'value' : 'key';
    else if (mark === this.#expected) this.#expected = 'value';
    else this.#refuse(mark);
  }

  #add(value: Json, line: number): void {
    const parent = this.#open.at(-1);
    this.#expected = parent ? 'commaOrEnd' : 'nothing';
    if (this.#take(value, this.#open, line) || !parent) this.#valuesHeld = 0;
    else if (++this.#valuesHeld > MOST_VALUES) throw problem('tooManyValues', { line, limit: MOST_VALUES });
    else if (Array.isArray(parent.value)) parent.value.push(value);
    else parent.value[parent.key ?? ''] = value;
  }

  #refuse(token: string): never {
    throw problem('jsonUnexpected', { line: this.line, found: JSON.stringify(token.slice(0, 30)) });
  }
}

import { isStopWord, isUnspaced } from '../words.ts';
import { ASCII_PUNCTUATION, type Chunk, type Token } from './tokens.ts';

/** What YAKE calls a term: a word with its plural, in any case. */
export interface WordTally {
  isStop: boolean;
  count: number;
  acronyms: number;
  names: number;
  /** The distinct sentences that hold it, in order. */
  sentences: number[];
  /** How often each word comes just before it, and just after it. */
  left: Map<WordTally, number>;
  right: Map<WordTally, number>;
  /** Lower is better. */
  score: number;
}

export interface Occurrence extends Token {
  word: WordTally;
}

export const isOrdinary = ({ tag }: Token): boolean => tag !== 'number' && tag !== 'unusual';

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

function median(sorted: number[]): number {
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

function isStop(lower: string, singular: string, language: string): boolean {
  // Two characters make a whole word in these scripts.
  const shortest = isUnspaced(lower) || /\p{sc=Hangul}/u.test(lower) ? 2 : 3;
  if (singular.replace(ASCII_PUNCTUATION, '').length < shortest) return true;
  return isStopWord(lower, language) || isStopWord(singular, language);
}

function score(words: WordTally[], sentenceCount: number): void {
  const counts = words.filter((word) => !word.isStop).map((word) => word.count);
  const mean = sum(counts) / counts.length;
  const deviation = Math.sqrt(sum(counts.map((count) => (count - mean) ** 2)) / counts.length);
  const highest = words.reduce((most, word) => Math.max(most, word.count), 0);
  const variety = (neighbours: WordTally['left']): number => neighbours.size / (sum(neighbours.values()) || 1);
  for (const word of words) {
    const casing = Math.max(word.acronyms, word.names) / (1 + Math.log(word.count));
    const position = Math.log(Math.log(3 + median(word.sentences)));
    const frequency = word.count / (mean + deviation);
    const relatedness = 1 + ((variety(word.left) + variety(word.right)) * word.count) / highest;
    const spread = word.sentences.length / sentenceCount;
    word.score = (relatedness * position) / (casing + (frequency + spread) / relatedness);
  }
}

/** The chunks of all the sentences, with each token tied to its scored word. */
export function scoreWords(sentences: Chunk[][], language: string): Occurrence[][] {
  const words = new Map<string, WordTally>();

  function count({ written, tag }: Token, sentence: number): Occurrence {
    const lower = written.toLowerCase();
    const singular = lower.length > 3 ? lower.replace(/s$/, '') : lower;
    const word: WordTally = words.get(singular) ?? {
      isStop: isStop(lower, singular, language),
      count: 0,
      acronyms: 0,
      names: 0,
      sentences: [],
      left: new Map(),
      right: new Map(),
      score: 0,
    };
    words.set(singular, word);
    word.count += 1;
    if (tag === 'acronym') word.acronyms += 1;
    if (tag === 'name') word.names += 1;
    if (word.sentences.at(-1) !== sentence) word.sentences.push(sentence);
    return { written, tag, word };
  }

  const chunks = sentences.flatMap((sentence, at) => sentence.map((chunk) => chunk.map((token) => count(token, at))));
  for (const chunk of chunks) {
    chunk.forEach((second, at) => {
      const first = chunk[at - 1];
      if (!first || !isOrdinary(first) || !isOrdinary(second)) return;
      const together = (first.word.right.get(second.word) ?? 0) + 1;
      first.word.right.set(second.word, together);
      second.word.left.set(first.word, together);
    });
  }
  score([...words.values()], sentences.length);
  return chunks;
}

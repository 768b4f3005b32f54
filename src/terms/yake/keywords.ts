import { distance } from 'fastest-levenshtein';
import { problem as optionProblem } from '../../similarity/problems.ts';
import { baseLanguage, detectLanguage } from '../language.ts';
import { problem } from '../problems.ts';
import { rankPhrases } from './phrases.ts';
import { decodeEntities } from './tokens.ts';

export interface Keyword {
  term: string;
  /** Lower is better. Scores rank the keywords of one text, and do not compare across texts. */
  score: number;
}

export interface KeywordOptions {
  /** A tag such as "en" or "pt-BR". Detected if left out. */
  language?: string;
  /** The most keywords to return; 20 by default. */
  top?: number;
}

const DEFAULT_TOP = 20;
const DUPLICATE_LIMIT = 0.9;

function isDuplicate(a: string, b: string): boolean {
  const isNear = (edits: number): boolean => 1 - edits / Math.max(a.length, b.length) > DUPLICATE_LIMIT;
  return isNear(Math.abs(a.length - b.length)) && isNear(distance(a, b));
}

/** The key phrases of a text by YAKE (Campos and others, 2020), best first. */
export function extractKeywords(text: string, options: KeywordOptions = {}): Keyword[] {
  const { language: tag, top = DEFAULT_TOP } = options;
  if (typeof text !== 'string') throw problem('keywordsNeedText');
  if (!Number.isInteger(top) || top < 0) throw optionProblem('optionNotACount', { option: 'top', value: String(top) });
  const language = tag ? baseLanguage(String(tag)) : detectLanguage(text);
  if (!language) throw problem('languageNotACode', { value: String(tag) });

  // A line break before a capital keeps a title apart from the text under it.
  const paragraphs = decodeEntities(text.normalize('NFC')).split(/\n(?=\p{Lu})/u);
  const kept = new Map<string, Keyword>();
  for (const { term, score } of rankPhrases(paragraphs, language)) {
    if (kept.size >= top) break;
    const lower = term.toLowerCase();
    if (![...kept.keys()].some((other) => isDuplicate(lower, other))) kept.set(lower, { term, score });
  }
  return [...kept.values()];
}

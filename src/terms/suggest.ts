import { problem as optionProblem } from '../similarity/problems.ts';
import { commonest } from '../text/tally.ts';
import { contentTerms } from './content.ts';
import { type Example, exampleFromDocument } from './example.ts';
import { genreTerms } from './genre.ts';
import { baseLanguage, detectLanguage } from './language.ts';
import { MERGES, type Merge, withoutOverlap } from './merge.ts';
import { problem } from './problems.ts';

export { MERGES, type Merge };

export interface SuggestOptions {
  /** How the weights of a term in several examples become one. `modified` by default. */
  merge?: Merge;
}

const MOST_TERMS = 12;
const DOCUMENT_NODE = 9;

/** Each example is read in its own language; `language` is that of most. */
export function termsOfExamples(
  examples: readonly Example[],
  { merge = 'modified' }: SuggestOptions = {},
): { genre: string[]; content: string[]; language: string } {
  if (!MERGES.includes(merge)) {
    throw optionProblem('optionNotAChoice', { option: 'merge', value: String(merge), choices: MERGES.join(', ') });
  }
  const read = examples.map((example) => ({
    ...example,
    language: baseLanguage(example.language) ?? detectLanguage(example.text),
  }));
  const genre = withoutOverlap(genreTerms(read, merge), MOST_TERMS);
  const genreStems = new Set(genre.flatMap(({ stems }) => stems));
  const keywords = contentTerms(read, merge);
  const content = withoutOverlap(
    keywords.filter(({ stems }) => !stems.every((stem) => genreStems.has(stem))),
    MOST_TERMS,
  );
  return {
    genre: genre.map(({ term }) => term),
    content: content.map(({ term }) => term),
    language: commonest(read.map(({ language }) => language)) ?? 'en',
  };
}

/** Up to 12 terms for what kind of page the documents are, and 12 for what they are about (Silva, 2023). Best first. */
export function suggestTerms(
  documents: readonly Document[],
  options: SuggestOptions = {},
): { genre: string[]; content: string[] } {
  if (!Array.isArray(documents) || documents.some((document) => document?.nodeType !== DOCUMENT_NODE)) {
    throw problem('examplesNotDocuments');
  }
  const { genre, content } = termsOfExamples(documents.map(exampleFromDocument), options);
  return { genre, content };
}

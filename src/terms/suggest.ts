import { problem as optionProblem } from '../similarity/problems.ts';
import { candidatesOf } from './candidates.ts';
import { type Example, exampleFromDocument } from './example.ts';
import { baseLanguage, detectLanguage } from './language.ts';
import { MERGES, type Merge, mergeCandidates, withoutOverlap } from './merge.ts';
import { problem } from './problems.ts';

export { MERGES, type Merge };

export interface SuggestOptions {
  /** How the weights of a term in several examples become one. `modified` by default. */
  merge?: Merge;
}

const MOST_TERMS = 12;
const DOCUMENT_NODE = 9;

export function termsOfExamples(
  examples: readonly Example[],
  { merge = 'modified' }: SuggestOptions = {},
): { genre: string[]; content: string[]; language: string } {
  if (!MERGES.includes(merge)) {
    throw optionProblem('optionNotAChoice', { option: 'merge', value: String(merge), choices: MERGES.join(', ') });
  }
  const languages = examples.map(({ text, language }) => baseLanguage(language) ?? detectLanguage(text));
  const candidates = examples.map((example, at) => candidatesOf(example, languages[at] ?? 'en'));
  const labels = mergeCandidates(
    candidates.map(({ genre }) => genre),
    merge,
  );
  const keywords = mergeCandidates(
    candidates.map(({ keywords }) => keywords),
    merge,
  );
  const shared = labels.filter((label) => label.examples > 1);
  const genre = withoutOverlap(shared.length > 0 ? shared : labels, MOST_TERMS);
  const genreStems = new Set(genre.flatMap(({ stems }) => stems));
  const content = withoutOverlap(
    keywords.filter(({ stems }) => !stems.every((stem) => genreStems.has(stem))),
    MOST_TERMS,
  );
  return {
    genre: genre.map(({ term }) => term),
    content: content.map(({ term }) => term),
    language: languages[0] ?? 'en',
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

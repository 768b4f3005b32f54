export type { Merge } from './merge.ts';
export { type SuggestOptions, suggestTerms } from './suggest.ts';
export { extractKeywords, type Keyword, type KeywordOptions } from './yake/keywords.ts';

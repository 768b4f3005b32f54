import { wordSet } from './word-set.ts';

// YAKE sees one text at a time, so it cannot tell a word that is frequent there from one that is frequent everywhere.
const ENGLISH =
  wordSet(`ability access account action activity advantage amount approach area aspect attention benefit business
  capability center challenge chance choice city community company condition content control cost country county
  customer data detail development difference effect effort element environment event experience factor feature field
  file focus function future goal group growth idea impact increase industry input interest issue job key level life
  limit location management material member message method mode model moment need object offer office operation
  opportunity option organization output period person plan platform position practice price problem process product
  program project purpose quality question range rate record report resource response role service situation size
  solution source space stage state status story strategy structure style subject success support system task team term
  text tip tool topic user value version view word world
  accurate active actual available clear direct early effective efficient final global human late local major
  modern necessary official personal potential powerful private public recent regular significant strong typical unique
  build choose cover develop enable ensure expect handle improve lead manage pay perform reduce serve stay suggest`);

/** Whether an English word, or its plural, is too common to be a topic by itself. */
export function isEveryday(word: string): boolean {
  const lower = word.toLowerCase();
  return [lower, lower.replace(/e?s$/, ''), lower.replace(/s$/, ''), lower.replace(/ies$/, 'y')].some((form) =>
    ENGLISH.has(form),
  );
}

import { defineProblems } from '../../list/error.ts';

export const PROBLEMS = {
  accessRefused: 'Listkin was not given access to those sites, so it fetched nothing. Everything else works as before.',
  redirectHidden: 'This page redirects, and the browser did not say where to.',
  notAWebAddress: '"{address}" is not a web address. Write one that starts with http:// or https://.',
  crawlElsewhere: 'A crawl is running in another Listkin tab. Pause it there first.',
  noTerms: 'Add at least one term, so that Listkin knows what to look for.',
  noSeeds: 'Add at least one page to start from.',
} as const;

export const problem = defineProblems(PROBLEMS);

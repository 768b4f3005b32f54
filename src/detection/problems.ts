import { defineProblems } from '../list/error.ts';

export const PROBLEMS = {
  pageTooLarge:
    'This page has more than {limit} elements, the most that Listkin examines. Point at the list, or open a shorter view of the page.',
} as const;

export const problem = defineProblems(PROBLEMS);

import { defineProblems } from '../list/error.ts';

export const PROBLEMS = {
  badWeight: 'The weight of list {list} is {value}, but a weight must be a number of 0 or more.',
  badMultiplier: 'The multiplier of list {list} is {value}, but a multiplier must be a number of 0 or more.',
} as const;

export const problem = defineProblems(PROBLEMS);

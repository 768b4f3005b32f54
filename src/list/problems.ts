import { defineProblems } from './error.ts';

export const PROBLEMS = {
  tooManyLines: 'This list has more than {limit} lines, the most that one list can hold. Split it and try again.',
  elementTooLong: 'Line {line} has a field of more than {limit} characters, the most that one field can hold.',
  textTooLong: 'This list\'s "{path}" has more than {limit} characters, the most that one text can hold.',
  notAList: 'This is not a list that Listkin can read: "{path}" is missing or has the wrong form.',
} as const;

export const problem = defineProblems(PROBLEMS);

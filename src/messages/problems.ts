import { defineProblems } from '../list/error.ts';

export const PROBLEMS = {
  requestRefused: 'Listkin refused a request that it does not accept from this page.',
  privateWindow: 'Listkin stores nothing from a private window.',
  noAnswer: 'Listkin was interrupted and cannot tell whether that worked. Try again: it never saves a list twice.',
  undoExpired: 'This can no longer be undone here. You can delete the list in the library.',
  noRoomToCollect: 'Listkin has no room to carry more lines to another page. Save these before you leave this one.',
  unexpected: 'Something went wrong: {reason}',
} as const;

export const problem = defineProblems(PROBLEMS);

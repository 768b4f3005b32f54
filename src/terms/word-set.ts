import { splitList } from '../text/languages/index.ts';

export const wordSet = (words?: string): ReadonlySet<string> => new Set(splitList(words));

export type { ItemLine, LinePair } from './alignment.ts';
export { type MergedItem, type MergeOptions, mergeLists } from './consensus.ts';
export { type Difference, diffLists, type Placing } from './difference.ts';
export { groupLists } from './groups.ts';

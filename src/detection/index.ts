export { detectLists } from './detect.ts';
export type { DetectedList, DetectOptions } from './detected-list.ts';
export { type ExplainedList, explainLists } from './explain.ts';
export { htmlTreeMatch, simpleTreeMatch } from './tree-match.ts';

export { detectLists } from './detect.ts';
export type { DetectedList, DetectOptions } from './detected-list.ts';

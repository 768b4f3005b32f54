export type { Amount, Item, Price } from './item.ts';
export { type ListColumn, readColumns } from './read-columns.ts';
export { readItems } from './read-items.ts';

export type { Amount, Item, Price } from './item.ts';
export { readItems } from './read-items.ts';

export * from './analysis/index.ts';
export * from './crawl/index.ts';
export * from './detection/index.ts';
export * from './formats/index.ts';
export * from './items/index.ts';
export * from './list/index.ts';
export * from './similarity/index.ts';
export * from './terms/index.ts';

export { fromXml } from './xml-read.ts';
export { toXml } from './xml-write.ts';

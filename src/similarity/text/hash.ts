/** FNV-1a, mixed and cut to 30 bits so that engines keep it as a small integer. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let place = 0; place < text.length; place++) hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  return mix(hash);
}

/** One hash of two, which depends on their order. */
export function hashBoth(first: number, second: number): number {
  return mix(Math.imul(first, 0x01000193) + mix(second));
}

function mix(value: number): number {
  const spread = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  return Math.imul(spread ^ (spread >>> 13), 0xc2b2ae35) >>> 2;
}

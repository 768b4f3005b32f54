import type { Line } from './model.ts';

/** A 32-bit FNV-1a hash with a final mix. For spreading and recognising text, not for security. */
export function hashText(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}

/** Sixteen hex digits that stand for a JSON value. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value);
  return [hashText(text), hashText(text, text.length)].map((half) => half.toString(16).padStart(8, '0')).join('');
}

/** Covers the items. Sections only arrange them, and many links and pictures carry a token that changes on every visit. */
export function linesFingerprint(lines: readonly Line[]): string {
  return fingerprint(lines.map(({ rank, elements }) => [rank ?? null, elements]));
}

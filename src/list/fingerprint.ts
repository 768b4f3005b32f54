import { wideHash } from '../text/hash.ts';
import type { Line } from './model.ts';

/** Sixteen hex digits that stand for a JSON value. */
export function fingerprint(value: unknown): string {
  return wideHash(JSON.stringify(value));
}

/** Covers the items. Sections only arrange them, and many links and pictures carry a token that changes on every visit. */
export function linesFingerprint(lines: readonly Line[]): string {
  return fingerprint(lines.map(({ rank, elements }) => [rank ?? null, elements]));
}

import { checksum, withoutChecksum } from '../../text/hash.ts';
import { problem } from '../problems.ts';

/**
 * An index value: one string, which the browser stores far faster than an object, behind a checksum, so that damage
 * starts a rebuild and never gives wrong answers. Empty text removes the key.
 */
export function seal(text: string): string | null {
  return text === '' ? null : checksum(text) + text;
}

export function unseal(value: unknown): string {
  if (value === undefined || value === null) return '';
  const text = withoutChecksum(value);
  if (!text) throw problem('storedDataDamaged');
  return text;
}

import { hashText } from '../../list/fingerprint.ts';
import { problem } from '../problems.ts';

const SUM_LENGTH = 7;

const checksum = (text: string): string => hashText(text).toString(36).padStart(SUM_LENGTH, '0');

/**
 * An index value: one string, which the browser stores far faster than an object, behind a checksum, so that damage
 * starts a rebuild and never gives wrong answers. Empty text removes the key.
 */
export function seal(text: string): string | null {
  return text === '' ? null : checksum(text) + text;
}

export function unseal(value: unknown): string {
  if (value === undefined || value === null) return '';
  const text = typeof value === 'string' ? value.slice(SUM_LENGTH) : '';
  if (text === '' || !String(value).startsWith(checksum(text))) throw problem('storedDataDamaged');
  return text;
}

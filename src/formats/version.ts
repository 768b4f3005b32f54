import { problem } from './problems.ts';

/** Of XML and JSON collections. Raise it only for a change that an older Listkin would misread. */
export const FORMAT_VERSION = 1;

export function checkVersion(version: unknown, line: number): void {
  if (!/^\d+(\.\d+)?$/.test(String(version))) throw problem('fileListInvalid', { line, path: 'version' });
  if (Number(version) > FORMAT_VERSION) {
    throw problem('fileTooNew', { line, version: Number(version), known: FORMAT_VERSION });
  }
}

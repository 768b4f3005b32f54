import { checkIsText } from './detect-format.ts';
import { countLineBreaks, evidentEncoding, strictDecoder } from './encoding.ts';
import { checkFileSize } from './limits.ts';

/** The encodings that are guessed. Any other that `TextDecoder` knows may be asked for. */
export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'] as const;

// Legacy text is valid UTF-8 only by rare chance, so this much of a file's accents tell which it is.
const SAMPLE_CHARACTERS = 1000;

/** UTF-8 unless most of the bytes above ASCII say otherwise. A few bad ones are damage, to be refused later. */
function guessEncoding(bytes: Uint8Array): string {
  let seen = 0;
  let bad = 0;
  for (const [character] of new TextDecoder().decode(bytes).matchAll(/\P{ASCII}/gu)) {
    if (character === '\uFFFD') bad++;
    if (++seen === SAMPLE_CHARACTERS) break;
  }
  return bad * 2 > seen ? 'windows-1252' : 'utf-8';
}

/** The text of a CSV, TSV or plain file, which cannot declare its encoding. A string has none. */
export function tableText(input: string | Uint8Array, chosenEncoding?: string): { text: string; encoding?: string } {
  checkFileSize(input.length);
  if (typeof input === 'string') return { text: input.replace(/^\uFEFF/, '') };
  if (!chosenEncoding) checkIsText(input);
  const encoding = chosenEncoding ?? evidentEncoding(input) ?? guessEncoding(input);
  const decode = strictDecoder(encoding);
  const text = decode(input, 1);
  return { text: text + decode(undefined, 1 + countLineBreaks(text)), encoding };
}

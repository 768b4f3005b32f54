import { collectionSeparator } from './csv-dialect.ts';
import { headText } from './encoding.ts';
import { problem } from './problems.ts';

/** A 'table' is one list, read by `guessTable`. The others may hold many, and `LIST_READERS` streams them. */
export type FileFormat = 'xml' | 'json' | 'csvCollection' | 'table';

// How other kinds of file start, one character for each byte.
const SIGNATURES = {
  PDF: '%PDF-',
  PNG: '\x89PNG',
  JPEG: '\xff\xd8\xff',
  GIF: 'GIF89a',
  RTF: '{\\rtf',
  ZIP: 'PK\x03\x04',
  gzip: '\x1f\x8b',
  'Microsoft Office': '\xd0\xcf\x11\xe0',
};

// About one byte in ten of a compressed file is a control character; text has next to none.
const MOST_CONTROL_CHARACTERS = 0.05;

/** Throws if the bytes are not text, naming their kind where it is known. */
export function checkIsText(bytes: Uint8Array, fileName = ''): void {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith('\xef\xbb\xbf')) return;
  const kind = Object.entries(SIGNATURES).find(([, signature]) => start.startsWith(signature))?.[0];
  if (kind && /\.(xls[xmb]?|ods|numbers)$/i.test(fileName)) throw problem('spreadsheetFile');
  if (kind) throw problem('otherKindOfFile', { kind });
  const text = headText(bytes);
  const controls = text.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > 1 && controls > text.length * MOST_CONTROL_CHARACTERS) throw problem('binaryFile');
}

/** Tells the format from the file's first `HEAD_BYTES` bytes, and from its name where they leave doubt. */
export function detectFormat(fileName: string, firstBytes: Uint8Array): FileFormat {
  checkIsText(firstBytes, fileName);
  const head = headText(firstBytes);
  const start = head.trimStart();
  if (/^<(!doctype\s+)?html[\s>]/i.test(start)) throw problem('webPageFile');
  if (/^<(\?xml|!--|!DOCTYPE|(document|collection)[\s/>])/.test(start)) return 'xml';
  if (/^(\{\s*["}]|\[\s*["{[])/.test(start) && !/\.[ct]sv$/i.test(fileName)) return 'json';
  if (collectionSeparator(head)) return 'csvCollection';
  if (/\.xml$/i.test(fileName)) return 'xml';
  return /\.json$/i.test(fileName) ? 'json' : 'table';
}

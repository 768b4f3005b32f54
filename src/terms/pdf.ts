import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import { LIMITS } from '../list/limits.ts';
import type { Example } from './example.ts';
import { detectLanguage } from './language.ts';
import { type Run, readLayout } from './pdf-layout.ts';
import { problem } from './problems.ts';

/** The caller loads pdf.js and sets up its worker, so that nothing else depends on it. */
export type LoadPdfjs = () => Promise<Pick<typeof import('pdfjs-dist'), 'getDocument'>>;

// Reading stops at either: by then a document has shown what it is about.
const PAGES_READ = 40;
const CHARACTERS_READ = 100_000;
// A scan may still carry a stamp or a page number as text.
const FEWEST_LETTERS = 20;
// Readers accept this much before the signature.
const SIGNATURE_REACH = 1024;
const MEGABYTE = 1_000_000;
// URW's fonts call bold "Medi", and TeX's "BX".
const BOLD_FONT = /bold|black|heavy|demi|-medi(?!um)|(?:cm|sf)(?:ss)?bx/i;

async function readRuns(page: PDFPageProxy): Promise<Run[]> {
  const { items } = await page.getTextContent();
  // Fonts have no names until the page's drawing has been read.
  if (items.length > 0) await page.getOperatorList();
  const isBold = (font: string): boolean =>
    page.commonObjs.has(font) && BOLD_FONT.test(page.commonObjs.get(font)?.name);
  return items
    .filter((item) => 'str' in item)
    .map(({ str, transform: [, , skew, scale, x, y], width, fontName }) => {
      return { text: str, x, y, width, size: Math.hypot(skew, scale), isBold: isBold(fontName) };
    });
}

async function readPages(pdf: PDFDocumentProxy): Promise<Run[][]> {
  const pages: Run[][] = [];
  let characters = 0;
  while (pages.length < Math.min(pdf.numPages, PAGES_READ) && characters < CHARACTERS_READ) {
    const page = await pdf.getPage(pages.length + 1);
    const runs = await readRuns(page);
    page.cleanup();
    pages.push(runs);
    for (const { text } of runs) characters += text.length;
  }
  return pages;
}

/** Makes no network request, and leaves `bytes` as they are. Refuses a scanned, locked, broken or oversized file. */
export async function exampleFromPdf(bytes: Uint8Array, loadPdfjs: LoadPdfjs): Promise<Example> {
  if (bytes.length > LIMITS.examplePdfBytes) throw problem('pdfTooLarge', { limit: LIMITS.examplePdfBytes / MEGABYTE });
  if (!String.fromCharCode(...bytes.subarray(0, SIGNATURE_REACH)).includes('%PDF-')) throw problem('pdfNotPdf');

  const { getDocument } = await loadPdfjs();
  // With no address for fonts, character maps or decoders, pdf.js has nothing to fetch.
  const task = getDocument({
    // A copy, because pdf.js takes the buffer away from its owner.
    data: new Uint8Array(bytes),
    isEvalSupported: false,
    disableFontFace: true,
    useSystemFonts: false,
    useWorkerFetch: false,
    useWasm: false,
    maxImageSize: 0,
    verbosity: 0,
  });
  const pages = await task.promise
    .then(readPages)
    .catch((error: unknown) => {
      throw problem(Object(error).name === 'PasswordException' ? 'pdfLocked' : 'pdfBroken');
    })
    .finally(() => task.destroy());

  const content = readLayout(pages);
  if ((content.text.match(/\p{L}/gu)?.length ?? 0) < FEWEST_LETTERS) throw problem('pdfScanned');
  return { ...content, language: detectLanguage(content.text) };
}

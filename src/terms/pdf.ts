import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import { LIMITS } from '../list/limits.ts';
import type { Example } from './example.ts';
import { detectLanguage } from './language.ts';
import { readLayout } from './pdf-layout.ts';
import type { Run } from './pdf-lines.ts';
import { problem } from './problems.ts';
import { withoutSiteName } from './title.ts';

/** The caller loads pdf.js and sets up its worker, so that nothing else depends on it. */
export type LoadPdfjs = () => Promise<Pick<typeof import('pdfjs-dist'), 'getDocument'>>;

// Reading stops at either: by then a document has shown what it is about.
const PAGES_READ = 40;
const CHARACTERS_READ = 100_000;
const LINKS_READ = 500;
// A scan may still carry a stamp or a page number as text.
const FEWEST_LETTERS = 20;
// Readers accept this much before the signature.
const SIGNATURE_REACH = 1024;
const MEGABYTE = 1_000_000;
// URW's fonts call bold "Medi", and TeX's "BX".
const BOLD_FONT = /bold|black|heavy|demi|-medi(?!um)|(?:cm|sf)(?:ss)?bx/i;

async function readRuns(page: PDFPageProxy): Promise<Run[]> {
  const { items } = await page.getTextContent();
  const annotations: { subtype: string; rect: number[] }[] = await page.getAnnotations();
  const links = annotations.filter(({ subtype }) => subtype === 'Link').slice(0, LINKS_READ);
  const isLinked = (x: number, y: number): boolean =>
    links.some(
      ({ rect: [left = 0, bottom = 0, right = 0, top = 0] }) => x >= left && x <= right && y >= bottom && y <= top,
    );
  // Fonts have no names until the page's drawing has been read.
  if (items.length > 0) await page.getOperatorList();
  const isBold = (font: string): boolean =>
    page.commonObjs.has(font) && BOLD_FONT.test(page.commonObjs.get(font)?.name);
  return items
    .filter((item) => 'str' in item)
    .map(({ str, transform: [, , skew, scale, x, y], width, fontName }) => {
      const size = Math.hypot(skew, scale);
      const isLink = [0.1, 0.9].every((along) => isLinked(x + along * width, y + size / 4));
      return { text: str, x, y, width, size, isBold: isBold(fontName), isLink };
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

async function declaredTitle(pdf: PDFDocumentProxy): Promise<string> {
  const { info } = await pdf.getMetadata();
  return 'Title' in info && typeof info.Title === 'string' ? withoutSiteName(info.Title, '') : '';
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
  const { pages, title } = await task.promise
    .then(async (pdf) => ({ pages: await readPages(pdf), title: await declaredTitle(pdf) }))
    .catch((error: unknown) => {
      throw problem(Object(error).name === 'PasswordException' ? 'pdfLocked' : 'pdfBroken');
    })
    .finally(() => task.destroy());

  const content = readLayout(pages, title);
  if ((content.text.match(/\p{L}/gu)?.length ?? 0) < FEWEST_LETTERS) throw problem('pdfScanned');
  return { ...content, language: detectLanguage(content.text) };
}

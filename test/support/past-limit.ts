// Run by limits.test.ts in a process with a small heap: goes past the limit that it is named, and prints the refusal.
import { createLoader } from '../../src/crawl/loader.ts';
import { fromCsv } from '../../src/formats/index.ts';
import { LIST_READERS } from '../../src/formats/list-readers.ts';
import { LIMITS } from '../../src/list/limits.ts';
import { exampleFromPdf } from '../../src/terms/pdf.ts';

const encode = (text) => new TextEncoder().encode(text);

/** Input that never ends, so only a limit can stop its reader. */
async function* endless(start, piece) {
  yield encode(start);
  const bytes = encode(piece.repeat(Math.ceil(65_536 / piece.length)));
  for (;;) yield bytes;
}

async function read(format, start, piece) {
  for await (const _list of LIST_READERS[format](endless(start, piece)));
}

const LINES = '<document><list><lines>';
const bomb = Array.from({ length: 9 }, (_, at) => `<!ENTITY e${at + 1} "${`&e${at};`.repeat(10)}">`).join('');

const ATTEMPTS = {
  xmlLines: () => read('xml', LINES, '<line><elements><element>a</element></elements></line>'),
  jsonLines: () => read('json', '{"lines":[', '{"elements":["a"]},'),
  csvLines: () => fromCsv('a,b\n'.repeat(2_000_000)),
  xmlElement: () => read('xml', `${LINES}<line><elements><element>`, 'a'),
  csvElement: () => fromCsv('a'.repeat(LIMITS.charactersInElement + 1)),
  xmlDepth: () => read('xml', '<document>', '<a>'),
  jsonDepth: () => read('json', '', '['),
  xmlEntities: () => read('xml', `<!DOCTYPE document [<!ENTITY e0 "a">${bomb}]><document>`, '&e9;'),
  fileSize: () => fromCsv(new Uint8Array(LIMITS.importedFileBytes + 1)),
  pdfSize: () =>
    exampleFromPdf(new Uint8Array(LIMITS.examplePdfBytes + 1), () => import('pdfjs-dist/legacy/build/pdf.mjs')),
  pageSize() {
    const page = () =>
      new Response(ReadableStream.from(endless('<p>', 'a')), { headers: { 'content-type': 'text/html' } });
    const request = async (url) => (url.endsWith('/robots.txt') ? new Response('') : page());
    return createLoader({ request, parseHtml: () => undefined, startUrls: [] }).load('https://a.example/');
  },
};

try {
  await ATTEMPTS[process.argv[2]]();
} catch (error) {
  console.log(`${error.name}: ${error.message}`);
}

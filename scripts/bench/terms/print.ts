import type { Browser } from 'puppeteer-core';

// Links print as links only on a page that has an address. The request is answered here, and never sent.
const ADDRESS = 'http://example.test/page';

/** The page as a reader would print it, with a running header and page numbers. It runs and loads nothing. */
export async function printPdf(browser: Browser, html: string): Promise<Uint8Array> {
  const page = await browser.newPage();
  await page.setJavaScriptEnabled(false);
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    const isPage = request.url() === ADDRESS && request.frame() === page.mainFrame();
    void (isPage ? request.respond({ contentType: 'text/html; charset=utf-8', body: html }) : request.abort());
  });
  await page.goto(ADDRESS);
  const margin = { top: '2cm', bottom: '2cm', left: '2cm', right: '2cm' };
  const pdf = await page.pdf({ format: 'A4', margin, displayHeaderFooter: true });
  await page.close();
  return pdf;
}

// Opens a browser with Listkin on the sample pages. With no display, it does the three steps itself.
import { once } from 'node:events';
import { copyFileSync, mkdirSync } from 'node:fs';
import { HAS_DISPLAY } from './browsers/host.ts';
import { type Listkin, startListkin } from './driver/chromium.ts';
import { press, saveListAt, textsOf } from './driver/user.ts';
import { serveSamples } from './samples/serve.ts';

const OUT = 'out';

const headless = !HAS_DISPLAY || process.argv.includes('--headless');

async function demonstrate(listkin: Listkin, origin: string): Promise<void> {
  console.log('No window is shown, so here are the three steps.\n\n1. Save list');
  for (const [path, item] of [
    ['/ol.html', 'Neuromancer'],
    ['/cards.html', 'Dune'],
    ['/carrot-cake.html', 'eggs'],
  ] as const) {
    const page = await listkin.visit(origin + path);
    await saveListAt(page, item);
    console.log(`   Saved a list from "${await page.title()}"`);
  }

  const page = await listkin.visit(`${origin}/table.html`);
  const popup = await listkin.openPopup(page);
  await popup.waitForSelector('.match');
  console.log(`\n2. The popup on "${await page.title()}"`);
  for (const match of await textsOf(popup, '.match summary')) console.log(`   ${match}`);
  mkdirSync(OUT, { recursive: true });
  await popup.screenshot({ path: `${OUT}/popup.png` });

  const { path } = await listkin.download(() => press(popup, 'Export XML'));
  copyFileSync(path, `${OUT}/listkin.xml`);
  console.log(`\n3. Export XML\n   Wrote ${OUT}/listkin.xml, and a screenshot of the popup as ${OUT}/popup.png`);
}

async function handOver(listkin: Listkin, origin: string): Promise<void> {
  const [first] = await listkin.browser.pages();
  await (first ?? (await listkin.browser.newPage())).goto(origin);
  console.log(`Listkin is running on the sample pages at ${origin}. Its icon is under the toolbar's puzzle piece.`);
  console.log('This is a throwaway profile: export what you want to keep. Close the browser to stop.');
  const browserProcess = listkin.browser.process();
  if (browserProcess) await once(browserProcess, 'exit');
}

const samples = await serveSamples();
try {
  const listkin = await startListkin({ headless, online: !headless });
  await (headless ? demonstrate : handOver)(listkin, samples.origin).finally(listkin.close);
} finally {
  await samples.close();
}

// Draws the toolbar's PNG icons from public/icons/icon.svg. Run `npx tsx scripts/icons.ts` after changing it.
import { readFileSync } from 'node:fs';
import { launchChromium } from './browsers/index.ts';

const browser = await launchChromium();
const page = await browser.newPage();
await page.setContent(`<body style="margin:0">${readFileSync('public/icons/icon.svg', 'utf8')}`);
for (const size of [16, 32, 48, 128]) {
  await page.setViewport({ width: size, height: size });
  await page.screenshot({ path: `public/icons/${size}.png`, omitBackground: true });
}
await browser.close();

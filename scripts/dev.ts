// Runs Listkin on the sample pages, and rebuilds and reloads it whenever its source changes.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { resolve } from 'node:path';
import { HAS_DISPLAY } from './browsers/host.ts';
import { type Listkin, startListkin } from './driver/chromium.ts';
import { serveSamples } from './samples/serve.ts';

const WATCHED = ['src', 'public', 'manifest.json'];
// An editor's one save is often several events.
const SETTLE_MS = 150;

async function reload({ browser, visit }: Listkin): Promise<void> {
  if (spawnSync('npm run -s build:chrome', { stdio: 'inherit', shell: true }).status !== 0) return;
  // Reloading an extension closes its pages, and leaves web pages with the old content script.
  const pages = await browser.pages();
  const ownPages = pages.map((page) => page.url()).filter((url) => url.includes('/src/library/'));
  await browser.installExtension(resolve('dist/chrome'));
  for (const page of pages) if (page.url().startsWith('http')) await page.reload();
  for (const url of ownPages) await visit(url);
  console.log('Reloaded.');
}

const samples = await serveSamples();
const listkin = await startListkin({ headless: !HAS_DISPLAY, online: HAS_DISPLAY });
await listkin.visit(samples.origin);

let timer: NodeJS.Timeout | undefined;
let reloading = Promise.resolve();
const watchers = WATCHED.map((path) =>
  watch(path, { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      reloading = reloading.then(() => reload(listkin)).catch(console.error);
    }, SETTLE_MS);
  }),
);
console.log(`Watching ${WATCHED.join(', ')}. The sample pages are at ${samples.origin}. Close the browser to stop.`);

const browserProcess = listkin.browser.process();
if (browserProcess) await once(browserProcess, 'exit');
for (const watcher of watchers) watcher.close();
await Promise.all([listkin.close(), samples.close()]);

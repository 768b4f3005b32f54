import { ensureBrowser } from '../../scripts/browsers/index.ts';

// Before any test, since installing a browser takes longer than a test may.
export default async function getBrowsers() {
  await ensureBrowser('chromium');
  await ensureBrowser('firefox');
}

import { appendFileSync, writeFileSync } from 'node:fs';
import type { Page } from 'puppeteer-core';
import { XML_COLLECTION } from '../../../src/formats/xml-write.ts';
import type { WebList } from '../../../src/list/model.ts';
import { batchesOf } from '../../../src/storage/records.ts';
import type { Listkin } from '../../driver/chromium.ts';
import { press } from '../../driver/user.ts';
import { millisecondsOf } from './timing.ts';

/** Polls from outside and seldom, so that waiting costs the page nothing and has no time limit. */
async function shows(page: Page, selector: string): Promise<void> {
  while (!(await page.$(selector))) {
    const error = await page.$eval('.error', ({ textContent }) => textContent).catch(() => undefined);
    if (error) throw new Error(error);
    await new Promise((done) => setTimeout(done, 250));
  }
}

export async function timeImport(listkin: Listkin, lists: readonly WebList[], file: string): Promise<number> {
  const { open, separator, close, item } = XML_COLLECTION;
  writeFileSync(file, open);
  for (const batch of batchesOf(lists)) appendFileSync(file, batch.map((list) => item(list) + separator).join(''));
  appendFileSync(file, close);
  const library = await listkin.openLibrary('#/import');
  const picker = await library.waitForSelector('input[type=file]');
  const time = await millisecondsOf(async () => {
    await picker?.uploadFile(file);
    await shows(library, '[role=status] a');
  });
  await library.close();
  return time;
}

export async function timeExport(listkin: Listkin): Promise<number> {
  const library = await listkin.openLibrary('#/export');
  const time = await millisecondsOf(() => listkin.download(() => press(library, 'Export XML')));
  await library.close();
  return time;
}

export function timeGrouping(listkin: Listkin): Promise<number> {
  return millisecondsOf(async () => shows(await listkin.openLibrary('#/groups'), '.group'));
}

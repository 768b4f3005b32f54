import { expect, test } from 'vitest';
import { control, hear, pointAt, press, spokenText, textsOf } from '../../scripts/driver/user.ts';
import { chooseInContextMenu } from '../support/on-page.ts';
import { freshListkin, listHtml, pageWith, site, storedLists } from '../support/session.ts';

const LEADS = ['Setting out', 'Losing the path', 'Waiting for weather', 'Asking the way', 'Coming home'];
const PROSE = 'Walkers have long disagreed on this, and with good reason. '.repeat(5);
const ESSAY = `<article><h1>On walking</h1>${LEADS.map((lead) => `<p><b>${lead}.</b> ${PROSE}</p>`).join('')}</article>`;

async function openPage(body) {
  const listkin = await freshListkin();
  return { listkin, page: await listkin.visit((await site({ '/': pageWith(body) })).origin) };
}

test('on an essay the popup says that there is no list, and shows a doubtful one only when asked', async () => {
  const { listkin, page } = await openPage(ESSAY);
  const additions = () => page.evaluate(() => document.documentElement.children.length - 2);
  const popup = await listkin.openPopup(page);
  await hear(popup, 'No list on this page');
  expect(await spokenText(popup)).not.toContain('Save list');
  expect(await additions()).toBe(0);
  await press(popup, 'Show 1 possible list');
  await expect.poll(additions).toBe(1);
  await press(popup, 'Save list');
  await control(popup, 'Undo');
  expect(await storedLists(popup)).toMatchObject([{ title: 'On walking' }]);
});

test('beside a sure list, a doubtful one is behind Show all, under its own label', async () => {
  const { listkin, page } = await openPage(
    `${ESSAY}<section>${listHtml('Trees', ['Larch', 'Rowan', 'Alder', 'Hazel'])}</section>`,
  );
  const popup = await listkin.openPopup(page);
  const shown = () => textsOf(popup, '.chooser strong, .chooser > p');
  await expect.poll(shown).toEqual(['Trees']);
  await press(popup, 'Show all 2');
  await expect.poll(shown).toEqual(['Trees', 'Possible lists: these may be ordinary text', 'On walking']);
});

test('the menu item asks before saving a doubtful list, unless the pointer is on it', async () => {
  const { listkin, page } = await openPage(ESSAY);
  await chooseInContextMenu(listkin, 'save-list');
  await hear(page, 'Listkin found no clear list on this page.');
  await press(page, 'Cancel');
  expect(await storedLists(await listkin.openLibrary())).toEqual([]);
  await pointAt(page, 'Losing the path');
  await chooseInContextMenu(listkin, 'save-list');
  await hear(page, 'Saved “On walking”, 5 lines.');
});

import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { control, hear, press, spokenText } from '../../scripts/driver/user.ts';
import {
  chooseInContextMenu,
  chooseInSaveBar,
  pressAndLeave,
  saveFromPanel,
  textsIn,
  workerOf,
} from '../support/on-page.ts';
import { freshListkin, listHtml, pageWith, site } from '../support/session.ts';

const MENU = '<nav><ul><li><a href="/a">Home</a><li><a href="/b">News</a><li><a href="/c">About</a></ul></nav>';
const table = (rows) =>
  `<h2>Cities</h2><table><tr><th>City<th>Country<th>River${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`;
const CITIES = table([
  ['Lyon', 'France', 'Rhône'],
  ['Turin', 'Italy', 'Po'],
  ['Graz', 'Austria', 'Mur'],
  ['Porto', 'Portugal', 'Douro'],
]);

async function open(body) {
  const listkin = await freshListkin();
  return { listkin, page: await listkin.visit((await site({ '/': pageWith(body) })).origin) };
}

const clickOn = (page, text) => page.click(`::-p-text(${text})`);

test('the content script is under 200,000 bytes', () => {
  expect(statSync('dist/chrome/src/content/index.js').size).toBeLessThan(200_000);
});

test('where the popup finds no list, a click picks an item’s fellows and does not reach the page', async () => {
  const { listkin, page } = await open(
    `${MENU}<script>onclick = onmousedown = () => document.title = 'Clicked'</script>`,
  );
  await pressAndLeave(await listkin.openPopup(page), 'Pick by hand');
  await hear(page, 'Click one item of the list.');
  await page.evaluate(() => document.querySelector('li').dispatchEvent(new MouseEvent('click')));
  expect(await spokenText(page)).not.toContain('3 lines');
  await clickOn(page, 'News');
  await hear(page, '3 lines, from “Home”');
  expect(await page.evaluate(() => [location.pathname, document.title])).toEqual(['/', '']);
  await press(page, 'Use these lines');
  await (await control(page, 'Name', 'textbox')).type('Sections');
  const saved = await saveFromPanel(listkin, page);
  expect(saved).toMatchObject({ title: 'Sections', origin: 'picked' });
  expect(textsIn(saved)).toEqual(['Home', 'News', 'About']);
});

test('Narrower and Wider step between a column and the rows, and Escape leaves the page as it was', async () => {
  const { page } = await open(CITIES + MENU);
  await chooseInSaveBar(page, 'Turin', 'Pick by hand');
  await clickOn(page, 'Italy');
  await hear(page, '4 lines, from “Lyon France Rhône”');
  await press(page, 'Narrower');
  await hear(page, '4 lines, from “France”');
  await press(page, 'Wider');
  await hear(page, '4 lines, from “Lyon France Rhône”');
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => document.documentElement.children.length)).toBe(2);
  await Promise.all([page.waitForNavigation(), clickOn(page, 'News')]);
});

test('from the context menu, the keyboard alone picks, drops a line and saves', async () => {
  const { listkin, page } = await open(listHtml('Trees', ['Larch', 'Rowan', 'Alder', 'Hazel']));
  const keys = async (names) => {
    for (const name of names.split(' ')) await page.keyboard.press(name);
  };
  await chooseInContextMenu(listkin, 'pick-by-hand');
  await hear(page, 'Click one item');
  await keys('ArrowDown ArrowDown ArrowDown Enter');
  await hear(page, '4 lines, from “Larch”');
  await keys('Enter');
  await hear(page, '4 of 4 lines');
  await keys('Tab Tab ArrowDown Space Tab Tab Enter');
  await hear(page, 'Saved “Trees”, 3 lines.');
});

test('selected text is saved as a list, from the popup and from the context menu', async () => {
  const { listkin, page } = await open('<p>Take <b>rope, tent, stove</b> and then <i>figs; dates</i> too.</p>');
  const select = (tag) => page.$eval(tag, (element) => getSelection().selectAllChildren(element));
  await chooseInContextMenu(listkin, 'save-selection');
  await hear(page, 'Listkin found no selected text');
  await select('b');
  await pressAndLeave(await listkin.openPopup(page), 'Save selection as a list');
  expect(textsIn(await saveFromPanel(listkin, page))).toEqual(['rope', 'tent', 'stove']);
  await page.bringToFront();
  await select('i');
  await chooseInContextMenu(listkin, 'save-selection');
  expect(textsIn(await saveFromPanel(listkin, page))).toEqual(['figs', 'dates']);
});

test('a failed save keeps the panel and the edits, and the next try saves them', async () => {
  const { listkin, page } = await open(CITIES);
  const popup = await listkin.openPopup(page);
  await press(popup, 'More ways to save');
  await pressAndLeave(popup, 'Edit before saving');
  await press(page, 'All lines', 'checkbox');
  await press(page, 'Save list');
  await hear(page, 'There is nothing left to save.');
  await press(page, 'All lines', 'checkbox');
  await press(page, 'Country', 'checkbox');
  await press(page, 'Turin · Po', 'checkbox');
  await (await workerOf(listkin)).evaluate(() => {
    const { set } = chrome.storage.local;
    chrome.storage.local.set = () => {
      chrome.storage.local.set = set;
      throw new Error('The disk is full');
    };
  });
  await press(page, 'Save list');
  await hear(page, 'The disk is full');
  const saved = await saveFromPanel(listkin, page);
  expect(saved).toMatchObject({ columns: ['City', 'River'], origin: 'page' });
  expect(textsIn(saved)).toEqual(['Lyon | Rhône', 'Graz | Mur', 'Porto | Douro']);
});

test('the panel draws a hundred of 5,000 lines at a time, and any of them can be dropped', async () => {
  const { listkin, page } = await open(
    listHtml(
      'Stars',
      Array.from({ length: 5000 }, (_, at) => `Star ${at + 1} shines`),
    ),
  );
  await chooseInSaveBar(page, 'Star 3 shines', 'Edit before saving');
  await (await control(page, 'Lines shown', 'combobox')).select('4,901 to 5,000');
  const lines = await control(page, 'Lines to keep', 'group');
  expect(await lines.evaluate(({ childElementCount }) => childElementCount)).toBe(100);
  await press(page, '5000. Star 5000 shines', 'checkbox');
  await page.evaluate(() => document.querySelector('ol').remove());
  expect(textsIn(await saveFromPanel(listkin, page)).slice(4997)).toEqual(['Star 4998 shines', 'Star 4999 shines']);
});

test('the popup names a frame that it cannot read, and opens it in a tab', async () => {
  const [listkin, { port, routes }] = [await freshListkin(), await site({ '/inner': pageWith(CITIES) })];
  const inner = `http://two.test:${port}/inner`;
  routes['/'] = pageWith(`<iframe title="League table" src="${inner}" width="500" height="400"></iframe>`);
  const popup = await listkin.openPopup(await listkin.visit(`http://one.test:${port}/`));
  await hear(popup, 'League table two.test');
  await pressAndLeave(popup, 'Open in a tab: League table');
  await expect.poll(async () => (await listkin.browser.pages()).map((tab) => tab.url())).toContain(inner);
});

import { expect, test } from 'vitest';
import { control, hear, press, saveListAt, textsOf } from '../../scripts/driver/user.ts';
import { listOf } from '../support/lists.ts';
import { chooseInSaveBar } from '../support/on-page.ts';
import { fill, freshListkin, libraryWith, listHtml, pageWith, site, storedLists } from '../support/session.ts';

const TREES = ['Larch', 'Rowan', 'Alder', 'Hazel'];
const AS_NEW = 'Save as a new list instead';

async function openPage(body, title?) {
  const listkin = await freshListkin();
  const library = await listkin.openLibrary();
  const page = await listkin.visit((await site({ '/': pageWith(body, title) })).origin);
  const stored = async () =>
    (await storedLists(library)).map(({ title, lines }) => `${title}: ${lines.map(({ elements }) => elements)}`);
  return { listkin, library, page, stored };
}

const showItems = (page, items) =>
  page.$$eval('li', (rows, texts) => rows.forEach((row, at) => void row.replaceChildren(texts[at])), items);

async function pressUndoKey(page) {
  await page.keyboard.down('Control');
  await page.keyboard.press('z');
  await page.keyboard.up('Control');
}

test("a second tab's list can be kept apart from the first, on the page and in the popup", async () => {
  const { listkin, page, stored } = await openPage(listHtml('Trees', TREES));
  await saveListAt(page, 'Rowan');
  await showItems(page, ['Larch', 'Rowan', 'Oak', 'Elm']);
  await saveListAt(page, 'Oak', 'Saved a new version of “Trees”');
  await press(page, AS_NEW);
  await hear(page, 'Saved “Trees”, 4 lines.');

  await showItems(page, ['Larch', 'Yew', 'Fir', 'Pine']);
  const popup = await listkin.openPopup(page);
  await press(popup, 'Save list');
  await press(popup, AS_NEW);
  await hear(popup, 'Saved.');
  expect(await stored()).toEqual([
    'Trees: Larch,Rowan,Alder,Hazel',
    'Trees: Larch,Rowan,Oak,Elm',
    'Trees: Larch,Yew,Fir,Pine',
  ]);
});

test('a named part leaves the whole to be saved, and a new name for that is stored', async () => {
  const { page, stored } = await openPage(listHtml('Trees', TREES), 'Upland woods');
  await chooseInSaveBar(page, 'Rowan', 'Edit before saving');
  await fill(page, 'Name', 'Leafy');
  await press(page, '1. Larch', 'checkbox');
  await press(page, 'Save list');
  await hear(page, 'Saved “Leafy”, 3 lines.');
  await saveListAt(page, 'Rowan', 'Saved “Upland woods · Trees”, 4 lines.');
  await chooseInSaveBar(page, 'Alder', 'Edit before saving');
  await fill(page, 'Name', 'All');
  await page.keyboard.press('Enter');
  await hear(page, 'is now called “All”');
  expect(await stored()).toEqual(['Leafy: Rowan,Alder,Hazel', 'All: Larch,Rowan,Alder,Hazel']);
});

test("the undo key takes a save back, but in a text field it stays the field's", async () => {
  const { page, stored } = await openPage(`${listHtml('Trees', TREES)}<input aria-label="Comment">`);
  await saveListAt(page, 'Rowan', 'Ctrl+Z');
  await page.type('input', 'a');
  await pressUndoKey(page);
  expect(await page.$eval('input', ({ value }) => value)).toBe('');
  expect(await stored()).toHaveLength(1);
  await page.$eval('input', (input) => input.blur());
  await pressUndoKey(page);
  await hear(page, 'Save undone.');
  expect(await stored()).toEqual([]);
});

test("a general title is led by its page's subject on every screen and file, and is stored as it was", async () => {
  const name = 'Carrot cake · Ingredients';
  const ingredients = listHtml('Ingredients', ['3 carrots', '2 eggs', '200 g flour']);
  const { listkin, library, page, stored } = await openPage(ingredients, 'Carrot cake | Slow Oven');
  await chooseInSaveBar(page, '2 eggs', 'Edit before saving');
  expect(await (await control(page, 'Name', 'textbox')).evaluate(({ value }) => value)).toBe(name);
  await press(page, 'Save list');
  await hear(page, `Saved “${name}”`);
  expect(await stored()).toEqual(['Ingredients: 3 carrots,2 eggs,200 g flour']);
  const popup = await listkin.openPopup(page);
  await expect.poll(() => textsOf(popup, '.chooser strong')).toEqual([name]);

  await library.bringToFront();
  await press(library, name, 'link');
  await control(library, name, 'heading');
  await press(library, 'Export');
  expect((await listkin.download(() => press(library, 'Export CSV'))).name).toBe(`${name}.csv`);
});

test("the library shows sections as subheadings, and a line's can be changed", async () => {
  const lasagne = listOf(['Noodles', 'Milk', 'Flour', 'Basil'], { title: 'Lasagne', ranked: false });
  for (const line of lasagne.lines.slice(1)) line.section = 'For the sauce';
  const { library } = await libraryWith([lasagne]);
  await press(library, 'Lasagne', 'link');
  await press(library, 'Edit line 4');
  await fill(library, 'Section', 'To serve');
  await press(library, 'Save');
  await expect
    .poll(() => textsOf(library, 'tbody tr'))
    .toEqual(['Noodles', 'For the sauce', 'Milk', 'Flour', 'To serve', 'Basil']);
});

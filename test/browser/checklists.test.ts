import { expect, test } from 'vitest';
import { control, hear, press, textsOf } from '../../scripts/driver/user.ts';
import { doubtfulItems } from '../support/doubtful-lists.ts';
import { listOf } from '../support/lists.ts';
import { fill, freshListkin, libraryWith, listHtml, pageWith, site, storedLists } from '../support/session.ts';

const FILMS = ['Tokyo Story (1953)', 'Vertigo (1958)', 'Stalker (1979)', 'Persona (1966)'];
const tick = (page, name) => press(page, `Tick ${name}`, 'checkbox');
const expectBoxes = (page, states) =>
  expect
    .poll(() =>
      page.$$eval('.tick-box input', (boxes) =>
        boxes.map((box) => (box.indeterminate ? '?' : box.checked ? 'x' : '-')).join(''),
      ),
    )
    .toBe(states);

test('a first-time user ticks in the popup, and quick clicks outlast its closing', async () => {
  const listkin = await freshListkin();
  const { origin } = await site({ '/': pageWith(listHtml('Films', FILMS)) });
  const page = await listkin.visit(origin);
  const popup = await listkin.openPopup(page);
  await press(popup, 'Items', 'tab');
  await tick(popup, 'Vertigo');
  await hear(popup, 'Ticked “Vertigo” in a new checklist, “My checklist”.');
  await popup.$$eval('.tick-box input', (boxes) => {
    for (const line of [0, 2, 0, 3, 3, 3]) boxes[line].click();
  });
  await popup.close();

  const library = await listkin.openLibrary();
  const names = async () => (await storedLists(library)).map(({ lines }) => lines.map(({ elements }) => elements[0]));
  await expect.poll(names).toEqual([['Vertigo', 'Stalker', 'Persona']]);
  const again = await listkin.openPopup(page);
  await hear(again, '3 of 4 ticked');
  expect(await again.$('.match')).toBeNull();
  await press(again, 'Items', 'tab');
  await press(again, 'Hide ticked', 'checkbox');
  await expect.poll(() => textsOf(again, '.item strong')).toEqual(['1. Tokyo Story']);
});

test('a history becomes a checklist, which another list ticks, hides and restores, in step with a second tab', async () => {
  const rows = [
    ['2024-01-05', 'Vertigo', '4.5'],
    ['2024-02-11', 'Heat', '4'],
    ['2025-06-01', 'Vertigo', '5'],
  ];
  const lines = rows.map((elements) => ({ elements }));
  const history = listOf([], { title: 'Watched', columns: ['Date', 'Name', 'Rating'], lines });
  const { listkin, library } = await libraryWith([history, listOf(FILMS, { title: 'Poll' })]);
  const storedRows = async () => (await storedLists(library))[0].lines.map(({ elements }) => elements);
  await press(library, 'Watched', 'link');
  await press(library, 'Use as a checklist');
  await control(library, 'Use as an ordinary list');
  await press(library, 'Checklists', 'link');
  await hear(library, 'Watched 3 lines');
  await press(library, 'Lists 2', 'link');
  await press(library, 'Poll', 'link');
  await hear(library, '1 of 4 ticked');
  const second = await listkin.visit(library.url());
  await expectBoxes(second, '-x--');

  await library.bringToFront();
  await tick(library, 'Vertigo');
  await hear(library, 'Unticked “Vertigo” and took its 2 lines out of “Watched”.');
  await expectBoxes(second, '----');
  await press(library, 'Undo');
  await expectBoxes(library, '-x--');
  expect(await storedRows()).toEqual(rows);

  await press(library, 'Hide ticked', 'checkbox');
  await expectBoxes(library, '---');
  await (await control(library, 'Tick Stalker', 'checkbox')).press('Space');
  await hear(library, 'Ticked “Stalker” in “Watched”.');
  await expectBoxes(second, '-xx-');
  expect(await library.evaluate(() => document.activeElement.ariaLabel)).toBe('Tick Stalker');

  await press(library, 'New checklist');
  await fill(library, 'Name of the checklist', 'On my shelf');
  await library.keyboard.press('Enter');
  await hear(library, '0 of 4 ticked');
  await tick(library, 'Persona');
  await hear(library, 'Ticked “Persona” in “On my shelf”.');
  await expect.poll(() => textsOf(second, '.checklist-picker option')).toEqual(['Watched', 'On my shelf']);
});

test('a doubtful tick asks, and a wrong one can be parted, while the checklist keeps its lines', async () => {
  const [ours, theirs] = doubtfulItems();
  const lists = [listOf(theirs, { title: 'Planted', checklist: true }), listOf(ours, { title: 'Trees' })];
  const { library } = await libraryWith(lists);
  await press(library, 'Trees', 'link');
  await expectBoxes(library, 'xxx?');
  await library.click('.tick-doubts summary');
  await press(library, `No, ${ours[3]} is not ${theirs[3]}`);
  await hear(library, `“${ours[3]}” is not ticked, and “Planted” keeps its own item.`);
  await tick(library, ours[0]);
  await press(library, 'Keep: not the same item');
  await hear(library, `“${ours[0]}” is not ticked, and “Planted” keeps its own item.`);
  await library.reload();
  await expectBoxes(library, '-xx-');
  expect((await storedLists(library))[0].lines).toEqual(lists[0].lines);
});

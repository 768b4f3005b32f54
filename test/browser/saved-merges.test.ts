import { expect, test } from 'vitest';
import { hear, press, textsOf } from '../../scripts/driver/user.ts';
import { listOf } from '../support/lists.ts';
import { fill, libraryWith, storedLists } from '../support/session.ts';

const SOURCES = [
  listOf(['TOKYO STORY', 'Vertigo', 'Stalker'], { id: 'a', title: 'Critics', link: 'https://critics.example/' }),
  listOf(['Tokyo Story', 'Persona', 'Vertigo'], { id: 'b', title: 'Readers', link: 'https://readers.example/' }),
  listOf(['Stalker', 'Tokyo Story', 'Heat'], { id: 'c', title: 'Staff', link: 'https://staff.example/' }),
];

async function openMerge(choices = '') {
  const { listkin, library } = await libraryWith(SOURCES);
  const open = (page, route) => page.goto(`${library.url().split('#')[0]}#/${route}`);
  await open(library, `merge?ids=a,b,c${choices}`);
  await hear(library, 'Merge of 3 lists');
  return { listkin, library, open };
}

/** What a paste would bring, by type. */
async function pasted(page) {
  await page.evaluate(() => {
    window.pasted = new Promise((resolve) => {
      const read = ({ clipboardData }) =>
        resolve(Object.fromEntries(clipboardData.types.map((type) => [type, clipboardData.getData(type)])));
      addEventListener('paste', read, { once: true });
    });
  });
  await page.keyboard.press('v', { commands: ['paste'] });
  return page.evaluate(() => window.pasted);
}

test('the top of a merge is copied for an article, citing only the lists that vote', async () => {
  const { library } = await openMerge('&weights=2,1,0');
  async function copy(format, confirmation) {
    await press(library, 'Copy for an article');
    await fill(library, 'Title', 'Best films');
    await fill(library, 'Top', '2', 'spinbutton');
    expect(await textsOf(library, '.article-preview ol li')).toEqual([
      'Tokyo Story — in 2 of 2 lists',
      'Vertigo — in 2 of 2 lists',
    ]);
    await press(library, format, 'radio');
    await press(library, 'Copy');
    await hear(library, confirmation);
    return pasted(library);
  }
  expect(await copy('Markdown', 'Copied the top 2 as Markdown.')).toEqual({
    'text/plain':
      '## Best films\n\n1. **Tokyo Story** — in 2 of 2 lists\n2. **Vertigo** — in 2 of 2 lists\n\n### Sources\n\n' +
      '- [Critics](https://critics.example/) — critics.example\n- [Readers](https://readers.example/) — readers.example\n',
  });
  const rich = await copy('Rich text, for a document or an email', 'Copied the top 2 as rich text.');
  expect(rich['text/html']).toContain('<li><strong>Tokyo Story</strong> — in 2 of 2 lists</li>');
  expect(rich['text/plain']).toContain('Critics — https://critics.example/');
});

test('a saved merge notices a source binned in another tab, refreshes with Undo, and reopens with its choices', async () => {
  const { listkin, library, open } = await openMerge('&weights=2,1,1&method=mentions');
  const saved = async () => (await storedLists(library)).find(({ merge }) => merge);
  await press(library, 'Save as a list');
  await press(library, 'Save list');
  await hear(library, 'Merged from 3 lists, none of which has changed since.');
  const first = await saved();
  await press(library, 'Refresh');
  await hear(library, 'no version was added');

  const other = await listkin.openLibrary();
  await open(other, 'list?id=c');
  await press(other, 'Delete');
  await library.bringToFront();
  await hear(library, 'is in the bin, and will not count');
  await press(library, 'Refresh');
  await hear(library, 'Refreshed, as a new version.');
  const { lines, versions } = await saved();
  expect(lines.map(({ elements }) => elements.slice(0, 2).join(' '))).toEqual([
    'Tokyo Story 3',
    'Vertigo 3',
    'Stalker 2',
    'Persona 1',
  ]);
  expect(versions.map((version) => version.lines)).toEqual([first.lines]);
  await press(library, 'Undo');
  await hear(library, 'The refresh was undone.');
  expect(await saved()).toEqual(first);

  await press(library, 'Open the merge', 'link');
  await hear(library, 'Merge of 3 lists');
  expect(Object.fromEntries(new URLSearchParams(library.url().split('?')[1]))).toMatchObject({
    weights: '2,1,1',
    method: 'mentions',
  });
});

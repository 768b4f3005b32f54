import { beforeAll, expect, test } from 'vitest';
import { hear, press, textsOf, until } from '../../scripts/driver/user.ts';
import { inertPage, putInStore } from '../support/audit.ts';
import { doubtfulItems } from '../support/doubtful-lists.ts';
import { listOf } from '../support/lists.ts';
import { libraryOpenedBy, listHtml, pageWith, site } from '../support/session.ts';
import { sharedListkin } from '../support/shared-listkin.ts';

const listkin = sharedListkin();
const [OURS, THEIRS] = doubtfulItems();
const TOOLS = ['HubSpot', 'Pipedrive', 'Copper', 'Insightly', 'Nutshell', 'Salesforce'];

beforeAll(async () => {
  const lists = [
    listOf(['Zoho', 'Freshsales', 'Pipedrive'], { title: 'Best CRMs' }),
    listOf(['Slack', 'Notion', 'Figma', 'Salesforce', 'Zoom'], { title: 'Secret stack', ranked: false }),
    listOf(THEIRS, { title: 'Theirs' }),
  ];
  const records = lists.map((list, slot) => [
    `list:${slot}`,
    { ...list, id: `${slot}`, savedAt: '2026-01-01T00:00:00.000Z' },
  ]);
  await putInStore(await inertPage(listkin), { ...Object.fromEntries(records), 'index:state': null });
});

async function openItems(html) {
  const page = await listkin.visit((await site({ '/': pageWith(html) })).origin);
  const popup = await listkin.openPopup(page);
  await press(popup, 'Items', 'tab');
  await popup.waitForSelector('.item');
  return { page, popup };
}

/** The texts of the rows that have paint on them, read from inside the closed shadow root as no page can. */
async function markedRows(page) {
  const session = await page.createCDPSession();
  const find = (node) =>
    node.nodeName === 'CANVAS' ? node : [...(node.children ?? []), ...(node.shadowRoots ?? [])].map(find).find(Boolean);
  const canvas = find((await session.send('DOM.getDocument', { depth: -1, pierce: true })).root);
  if (!canvas) return undefined;
  const { object } = await session.send('DOM.resolveNode', { nodeId: canvas.nodeId });
  const { result } = await session.send('Runtime.callFunctionOn', {
    objectId: object.objectId,
    returnByValue: true,
    functionDeclaration: `function () {
      return [...document.querySelectorAll('li')].filter((row) => {
        const { right, top, height } = row.getBoundingClientRect();
        return this.getContext('2d').getImageData(right - 30, top + height / 2, 1, 1).data[3] > 0;
      }).map((row) => row.textContent);
    }`,
  });
  return result.value;
}

test('Items says where else each line stands, leaves out the saved copy, filters, and leads to the line', async () => {
  const { popup } = await openItems(listHtml('Sales tools', TOOLS));
  const rows = [
    '1. HubSpot New',
    '2. Pipedrive In 1 list #3 in Best CRMs',
    '3. Copper New',
    '4. Insightly New',
    '5. Nutshell New',
    '6. Salesforce In 1 list in Secret stack',
  ];
  expect(await textsOf(popup, '.item')).toEqual(rows);
  await press(popup, 'Save list');
  await popup.waitForFunction(() => document.querySelector('.item a').href.includes('id=draft') === false);
  expect(await textsOf(popup, '.item')).toEqual(rows);
  await press(popup, 'Undo');
  await press(popup, 'New 4', 'radio');
  expect(await textsOf(popup, '.item')).toEqual(rows.filter((row) => row.endsWith('New')));
  await popup.keyboard.press('ArrowLeft');
  await expect.poll(() => textsOf(popup, '.item strong')).toEqual(['2. Pipedrive', '6. Salesforce']);
  const library = await libraryOpenedBy(listkin, () => press(popup, '#3 in Best CRMs', 'link'));
  expect(library.url()).toMatch(/#\/list\?id=.*&line=3$/);
  await hear(library, 'Freshsales');
});

test('a doubtful hit is shown as one, and can be unpaired or confirmed there', async () => {
  const { popup } = await openItems(listHtml('Trees', OURS));
  const lastChip = async () => (await textsOf(popup, '.item .chip')).at(-1);
  expect(await lastChip()).toBe('Maybe seen');
  await press(popup, `Unpair ${OURS.at(-1)} from ${THEIRS.at(-1)}`);
  await expect.poll(lastChip).toBe('New');
  await press(popup, 'Undo');
  await press(popup, `Confirm that ${OURS.at(-1)} is ${THEIRS.at(-1)}`);
  await expect.poll(lastChip).toBe('In 1 list');
  await popup.close();
});

test('marks come only on a press, outlast the popup, follow their rows, and go with Escape', async () => {
  const scroller = `<style>li { height: 40px }</style><div id="box" style="height:140px;overflow:auto">`;
  const { page, popup } = await openItems(`${scroller}${listHtml('Tools', TOOLS)}</div><p style="height:3000px">`);
  const expectMarks = (rows) => expect.poll(() => markedRows(page)).toEqual(rows);
  await expectMarks(undefined);
  await press(popup, 'Mark on page');
  await hear(popup, '2 marked.');
  await press(popup, 'Clear');
  await hear(popup, 'Marks cleared.');
  await press(popup, 'Mark on page');
  await hear(popup, '2 marked.');
  await popup.close();
  // The other is below the scroller's edge, though within the window.
  await expectMarks(['Pipedrive']);
  await page.evaluate(() => void box.scrollTo(0, 1000));
  await expectMarks(['Salesforce']);
  await page.evaluate(() => {
    box.style.height = 'auto';
    scrollTo(0, 90);
  });
  await page.setViewport({ width: 500, height: 600 });
  await expectMarks(['Pipedrive', 'Salesforce']);
  await page.evaluate(() => {
    document.querySelector('li:last-child').textContent = 'Another tool';
    dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
  });
  await expectMarks(['Pipedrive']);
  await page.keyboard.press('Escape');
  await expectMarks(undefined);
});

/** Records, in the page's own world, all that it can observe. */
function watchEverything() {
  const log = [];
  const nameOf = (node) => node?.nodeName ?? String(node);
  const rows = [...document.querySelectorAll('li')];
  new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records) log.push([type, nameOf(target), [...addedNodes].map(nameOf)]);
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  new PerformanceObserver((entries) => log.push(...entries.getEntries().map(({ entryType }) => entryType))).observe({
    entryTypes: ['layout-shift', 'element', 'largest-contentful-paint', 'resource'],
  });
  const unseenByFocus = (type) => !/^(focus|blur|pointer|mouse|device)/.test(type);
  const types = Object.keys(window).flatMap((key) => /^on(.+)/.exec(key)?.[1] ?? []);
  for (const type of types.filter(unseenByFocus)) {
    addEventListener(type, (event) => log.push([type, event.composedPath().map(nameOf)]), true);
  }
  const frames = async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  };
  globalThis.report = async () => {
    scrollBy(0, 20);
    await frames();
    const covered = await new Promise((done) => {
      const report = (entries) => done(entries.map(({ isVisible }) => !isVisible));
      const observer = new IntersectionObserver(report, { trackVisibility: true, delay: 100 });
      for (const row of rows) observer.observe(row);
    });
    const hits = rows.flatMap((row) => {
      const { left, right, top } = row.getBoundingClientRect();
      return [left + 2, right - 10].map((x) => [
        document.elementsFromPoint(x, top + 9).map(nameOf),
        nameOf(document.caretPositionFromPoint(x, top + 9)?.offsetNode),
      ]);
    });
    const all = [...document.querySelectorAll('*')];
    return {
      log,
      covered,
      hits,
      html: document.documentElement.getHTML({ serializableShadowRoots: true }),
      roots: all.filter(({ shadowRoot }) => shadowRoot).length,
      boxes: all.map((each) => [each.getBoundingClientRect().toJSON(), each.scrollWidth, each.scrollHeight]),
      animations: document.getAnimations().length,
      found: ['Best CRMs', 'Secret stack', 'seen', 'new'].filter((text) => find(text, false, false, true)),
    };
  };
}

test('a page observes the same whichever of its rows are marked', async () => {
  const reports = [];
  for (const [filter, marked] of [
    ['Seen 2', ['Pipedrive', 'Salesforce']],
    ['New 4', ['HubSpot', 'Copper', 'Insightly', 'Nutshell']],
  ]) {
    const { page, popup } = await openItems(`${listHtml('Tools', TOOLS)}<p style="height:3000px">`);
    await press(popup, filter, 'radio');
    await page.evaluate(watchEverything);
    await press(popup, 'Mark on page');
    await until('the marks', () => markedRows(page));
    await popup.close();
    await expect.poll(() => markedRows(page)).toEqual(marked);
    reports.push(await page.evaluate(() => report()));
    expect(await markedRows(page)).toEqual(marked);
  }
  expect(reports[0]).toEqual(reports[1]);
  expect(reports[0]).toMatchObject({ roots: 0, found: [] });
  expect(reports[0].log.map(([type]) => type)).toEqual(['scroll', 'scrollend']);
  expect(reports[0].html).not.toMatch(/Best CRMs|Secret stack/);
  expect(new Set(reports[0].covered).size).toBe(1);
});

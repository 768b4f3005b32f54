import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { seededRandom } from '../../scripts/bench/sample-lists.ts';
import { startListkin } from '../../scripts/driver/chromium.ts';
import { until } from '../../scripts/driver/user.ts';
import { toXml } from '../../src/formats/index.ts';
import { expectIndexesToAgree, inertPage, wholeStore } from '../support/audit.ts';
import { kill } from '../support/faults.ts';
import { listOf } from '../support/lists.ts';
import { chooseFiles, tempFile, tempFolder } from '../support/session.ts';

// `npm run soak` runs the long form.
const ROUNDS = process.env.npm_lifecycle_event === 'soak' ? 50 : 3;
// A profile serves this many rounds, so that auditing it stays quick.
const ROUNDS_IN_PROFILE = 3;
const LISTS_IN_FILE = 2100;
const LINES = 4;

const listNamed = (title) =>
  listOf(
    Array.from({ length: LINES }, (_, at) => `${title} item ${at}`),
    { title, link: `https://a.example/${encodeURI(title)}` },
  );

/** Saves one list after another until the browser dies, noting each that is confirmed. */
async function keepSaving(page, round, confirmed) {
  for (let at = 0; ; at++) {
    const payload = { list: listNamed(`Saved ${round} ${at}`), origin: 'page', neighbours: [] };
    const reply = await page
      .evaluate((message) => chrome.runtime.sendMessage(message), { type: 'saveList', payload })
      .catch(() => undefined);
    if (!reply) return;
    expect(reply.value.outcome).toBe('saved');
    confirmed.push(payload.list.title);
  }
}

/** Starts the browser on a profile, and checks what the last kill left there. Returns the titles it holds. */
async function audit(userDataDir, confirmed) {
  const listkin = await startListkin({ userDataDir });
  try {
    const entries = await wholeStore(await inertPage(listkin));
    const lists = Object.entries(entries).flatMap(([key, list]) => (key.startsWith('list:') ? [list] : []));
    const titles = new Set(lists.map(({ title }) => title));
    expect(confirmed.filter((title) => !titles.has(title))).toEqual([]);
    expect(lists.filter(({ lines }) => lines.length !== LINES)).toEqual([]);
    expect(titles.size).toBe(lists.length);
    await expectIndexesToAgree(entries);
    return [...titles];
  } finally {
    await listkin.close();
  }
}

test(`killed ${ROUNDS} times in mid-save and mid-import, the browser keeps every confirmed save and a true index`, {
  timeout: ROUNDS * 90_000,
}, async () => {
  const random = seededRandom(7);
  const totals = { confirmedSaves: 0, importsCutShort: 0 };
  let [userDataDir, confirmed] = ['', []];
  for (let round = 0; round < ROUNDS; round++) {
    if (round % ROUNDS_IN_PROFILE === 0) [userDataDir, confirmed] = [tempFolder(), []];
    const listkin = await startListkin({ userDataDir });
    const earlier = confirmed.length;
    const saving = keepSaving(await inertPage(listkin), round, confirmed);
    try {
      const file = toXml(Array.from({ length: LISTS_IN_FILE }, (_, at) => listNamed(`Imported ${round} ${at}`)));
      const library = await listkin.openLibrary();
      await chooseFiles(library, tempFile('lists.xml', file));
      await until(
        'a save and the first write of the import',
        async () =>
          confirmed.length > earlier &&
          (await library.$eval('progress', ({ value }) => value > 0.3).catch(() => false)),
      );
      await sleep(random() * 800);
    } finally {
      await kill(listkin);
    }
    await saving;
    const imported = (await audit(userDataDir, confirmed)).filter((title) => title.startsWith(`Imported ${round} `));
    totals.confirmedSaves += confirmed.length - earlier;
    totals.importsCutShort += imported.length < LISTS_IN_FILE ? 1 : 0;
  }
  console.log({ rounds: ROUNDS, ...totals });
  expect(totals.importsCutShort).toBeGreaterThan(0);
});

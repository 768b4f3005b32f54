import { hear, pointAt, press, until } from '../../scripts/driver/user.ts';
import { storedLists } from './session.ts';

export async function chooseInSaveBar(page, text, command) {
  await pointAt(page, text);
  await press(page, 'More for this list');
  await press(page, command);
}

/** Presses a button that closes the popup, which can be gone before the click is acknowledged. */
export async function pressAndLeave(popup, name) {
  await press(popup, name).catch((error) => {
    if (!/closed|detached/i.test(error.message)) throw error;
  });
}

export async function workerOf({ browser }) {
  const worker = await (await browser.waitForTarget((target) => target.type() === 'service_worker')).worker();
  // The driver can attach before the worker's script has run.
  await until('the worker', () => worker.evaluate(() => globalThis.chrome?.runtime?.onMessage.hasListeners()));
  return worker;
}

/** No driver can press the browser's own menu, so its event is raised in the worker. */
export async function chooseInContextMenu(listkin, id) {
  const worker = await workerOf(listkin);
  await until(`the menu item ${id}`, () =>
    worker.evaluate(
      (item) =>
        chrome.contextMenus.update(item, {}).then(
          () => true,
          () => false,
        ),
      id,
    ),
  );
  await worker.evaluate(async (menuItemId) => {
    chrome.contextMenus.onClicked.dispatch({ menuItemId }, (await chrome.tabs.query({ active: true }))[0]);
  }, id);
}

/** Saves from the panel, and returns the list as it was stored. */
export async function saveFromPanel(listkin, page) {
  await press(page, 'Save list');
  await hear(page, 'Saved “');
  return (await storedLists(await listkin.openLibrary())).at(-1);
}

export const textsIn = ({ lines }) => lines.map(({ elements }) => elements.join(' | '));

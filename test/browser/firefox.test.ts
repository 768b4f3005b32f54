import { expect, test } from 'vitest';
import { pointAt } from '../../scripts/driver/user.ts';
import { clickSaveList, freshFirefox } from '../support/firefox.ts';
import { site, storedLists } from '../support/session.ts';

test('in Firefox, a list saved on one page is matched in the popup on another', async () => {
  const [firefox, { origin }] = [await freshFirefox(), await site()];
  const page = await firefox.visit(`${origin}/ol.html`);
  await pointAt(page, 'Neuromancer');
  await clickSaveList(page);
  await expect
    .poll(() => storedLists(firefox.library))
    .toMatchObject([{ title: 'The 10 best science fiction novels' }]);
  const popup = await firefox.openPopup(await firefox.visit(`${origin}/table.html`));
  await expect.poll(popup.text).toMatch(/The 10 best science fiction novels.*8 of 10 items shared/);
});

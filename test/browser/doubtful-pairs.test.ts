import { expect, test } from 'vitest';
import { hear, press, textsOf } from '../../scripts/driver/user.ts';
import { doubtfulItems } from '../support/doubtful-lists.ts';
import { listOf } from '../support/lists.ts';
import { libraryWith, listHtml, pageWith, site } from '../support/session.ts';

const [OURS, THEIRS] = doubtfulItems();
const [ours, theirs] = [OURS.at(-1), THEIRS.at(-1)];

test('a doubtful pair keeps two lists from being the same, in Groups and Compare, until it is confirmed', async () => {
  const { library } = await libraryWith([listOf(THEIRS, { title: 'Theirs' }), listOf(OURS, { title: 'Ours' })]);
  await press(library, 'Groups', 'link');
  await hear(library, 'May have the same items as “Theirs”');
  expect(await library.$('.group .danger')).toBeNull();
  await press(library, 'May have the same items as “Theirs”', 'link');
  await hear(library, 'A and B overlap. 4 in both, 0 only in A, 0 only in B. 1 of the pairs is doubtful.');
  await press(library, `Confirm that ${ours} is ${theirs}`);
  await hear(library, 'A and B hold the same items.');
  await press(library, 'Undo');
  await hear(library, 'To confirm (1)');
});

test("the popup's card unpairs or confirms a doubtful pair in one click, with Undo", async () => {
  const { listkin } = await libraryWith([listOf(THEIRS, { title: 'Theirs' })]);
  const { origin } = await site({ '/': pageWith(listHtml('Trees', OURS)) });
  const popup = await listkin.openPopup(await listkin.visit(origin));
  await hear(popup, '4 of 4 items shared 1 to confirm');
  await popup.click('.match summary');
  await press(popup, `Unpair ${ours} from ${theirs}`);
  await hear(popup, '3 of 4 items shared');
  await press(popup, 'Undo');
  await press(popup, `Confirm that ${ours} is ${theirs}`);
  await expect.poll(() => textsOf(popup, '.match .chip')).toEqual(['Same items']);
});

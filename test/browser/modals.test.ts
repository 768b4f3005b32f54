import { expect, test } from 'vitest';
import { hear, press } from '../../scripts/driver/user.ts';
import { listHtml, pageWith, site } from '../support/session.ts';
import { sharedListkin } from '../support/shared-listkin.ts';

const CONTENT = `${listHtml('Fish', ['Perch', 'Roach', 'Tench'])}<button>Close</button>`;
const layer = (attributes = '') =>
  `<main>Behind</main><div id="modal" ${attributes} style="position:fixed;inset:20% 45% 20% 10%;background:#eee">${CONTENT}</div>
  <script>const modal = document.querySelector('#modal'), first = modal.querySelector('button'); first.focus();</script>`;
const TRAP = `<script>
  const isOutside = (node) => modal.isConnected && !modal.contains(node);
  document.addEventListener('focusin', ({ target }) => isOutside(target) && first.focus(), true);
  modal.addEventListener('focusout', ({ relatedTarget }) => isOutside(relatedTarget) && first.focus());
  document.addEventListener('keydown', (event) => event.key === 'Tab' && (event.preventDefault(), first.focus()), true);
  setInterval(() => isOutside(document.activeElement) && first.focus(), 20);
</script>`;
const INERT_SIBLINGS = `<script>
  const inert = () => { for (const each of document.querySelectorAll('html > div, body > :not(#modal)')) each.inert = modal.isConnected; };
  new MutationObserver(inert).observe(document, { childList: true, subtree: true });
</script>`;
const IN_SHADOW_ROOT = `<div id="holder">${CONTENT}</div><script>
  const root = holder.attachShadow({ mode: 'open' });
  root.innerHTML = '<dialog><slot></slot></dialog>';
  (window.modal = root.firstChild).showModal();
  modal.onclick = ({ target }) => holder.contains(target) || modal.close();
</script>`;

const listkin = sharedListkin();

test.each([
  ['a script traps the focus in', layer('role="dialog"') + TRAP],
  ['traps the focus and has no role', layer() + TRAP],
  ['makes all else inert', layer('role="dialog" aria-modal="true"') + INERT_SIBLINGS],
  ['is a native dialog in a shadow root', IN_SHADOW_ROOT],
])('the panel is typed in over a modal that %s, and outlasts it', async (_, body) => {
  const page = await listkin.visit((await site({ '/': pageWith(body) })).origin);
  await page.hover('li');
  await press(page, 'More for this list');
  await press(page, 'Edit before saving');
  await press(page, 'Name', 'textbox');
  await page.keyboard.type(' of the lake', { delay: 10 });
  await page.keyboard.press('Tab');
  await page.keyboard.press(' ');
  expect(await page.evaluate(() => modal.checkVisibility())).toBe(true);
  await page.evaluate(() => modal.remove());
  await press(page, 'All lines', 'checkbox');
  await press(page, 'Save list');
  await hear(page, 'Saved “Fish of the lake”');
});

import { detectLists } from '../detection/detect.ts';
import type { DetectedList } from '../detection/detected-list.ts';
import { type Capture, captureOf } from '../list/capture.ts';
import { checkLineLimits } from '../list/line-limits.ts';
import type { WebList } from '../list/model.ts';
import { askWorker } from '../messages/ask-worker.ts';
import { titleOf } from '../ui/format.ts';
import { plural, t } from '../ui/i18n.ts';
import { quotable } from '../ui/plain-text.ts';
import type { Command } from './dom.ts';
import type { Overlay } from './overlay.ts';
import { attempt, tell } from './toast.ts';

/** The page's lists as they are now. A list in a frame is filed under the page that shows it. */
export function readPage(): DetectedList[] {
  return detectLists(document, { url: location.href }).map((found) => ({ ...found, list: onThisPage(found.list) }));
}

function onThisPage(list: WebList): WebList {
  return { ...list, link: location.href };
}

export function captureHere(list: WebList, origin: Capture['origin']): Capture {
  let pageLists: WebList[] = [];
  try {
    pageLists = readPage().map((found) => found.list);
  } catch {
    // A page too large to examine whole still lets one of its lists be saved.
  }
  return captureOf(onThisPage(list), origin, pageLists);
}

async function undo(overlay: Overlay, token: string): Promise<void> {
  await askWorker('undoSave', token);
  tell(overlay, { text: t('saveUndone') });
}

/** Saves, and confirms once the worker has written the list. Throws if it has not. */
export async function saveAndConfirm(
  overlay: Overlay,
  capture: Capture,
  more?: { text: string; action: Command },
): Promise<void> {
  checkLineLimits(capture.list.lines);
  tell(overlay, { text: t('saving'), tone: 'busy' });
  const { outcome, undoToken } = await askWorker('saveList', capture);
  const list = capture.edited ?? capture.list;
  const confirmation = plural(outcome, list.lines.length, { title: quotable(titleOf(list)) });
  const actions = undoToken ? [{ label: t('undo'), run: () => attempt(overlay, () => undo(overlay, undoToken)) }] : [];
  tell(overlay, {
    text: more ? `${confirmation} ${more.text}` : confirmation,
    tone: 'done',
    actions: more ? [...actions, more.action] : actions,
  });
}

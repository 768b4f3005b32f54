import { detectLists } from '../detection/detect.ts';
import type { DetectedList } from '../detection/detected-list.ts';
import { type Capture, captureOf } from '../list/capture.ts';
import { checkLineLimits } from '../list/line-limits.ts';
import type { WebList } from '../list/model.ts';
import { askWorker } from '../messages/ask-worker.ts';
import type { SaveReply } from '../messages/requests.ts';
import { quotedTitleOf } from '../ui/format.ts';
import { plural, t } from '../ui/i18n.ts';
import type { Command } from './dom.ts';
import type { Overlay } from './overlay.ts';
import { attempt, tell } from './toast.ts';

/** The page's lists as they are now, the doubtful ones last. A list in a frame is filed under the page that shows it. */
export function readPage(): DetectedList[] {
  return detectLists(document, { url: location.href })
    .map((found) => ({ ...found, list: onThisPage(found.list) }))
    .sort((a, b) => Number(a.doubtful ?? false) - Number(b.doubtful ?? false));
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

/** Said and offered after a confirmation. */
interface More {
  text: string;
  action: Command;
}

async function undo(overlay: Overlay, token: string): Promise<void> {
  overlay.show('toast', null);
  await askWorker('undoSave', token);
  tell(overlay, { text: t('saveUndone') });
}

/** The title is the page's or the one just typed: no saved text may reach a page. */
async function confirm(overlay: Overlay, capture: Capture, saving: Promise<SaveReply>, more?: More): Promise<void> {
  tell(overlay, { text: t('saving'), tone: 'busy' });
  const { outcome, undoToken, asNewToken } = await saving;
  const list = { ...(capture.edited ?? capture.list), captured: capture.list };
  const confirmation = plural(outcome, list.lines.length, { title: quotedTitleOf(list) });
  const asNew = (token: string): Command => ({
    label: t('saveAsNew'),
    run: () => attempt(overlay, () => confirm(overlay, capture, askWorker('saveAsNew', { token, capture }), more)),
  });
  tell(overlay, {
    text: more ? `${confirmation} ${more.text}` : confirmation,
    tone: 'done',
    undo: undoToken ? () => attempt(overlay, () => undo(overlay, undoToken)) : undefined,
    actions: [...(asNewToken ? [asNew(asNewToken)] : []), ...(more ? [more.action] : [])],
  });
}

/** Saves, and confirms once the worker has written the list. Throws if it has not. */
export async function saveAndConfirm(overlay: Overlay, capture: Capture, more?: More): Promise<void> {
  checkLineLimits(capture.list.lines);
  await confirm(overlay, capture, askWorker('saveList', capture), more);
}

import type { DetectOptions } from './detected-list.ts';
import { isFrame } from './page/flat-tree.ts';
import { readOutline } from './page/outline.ts';
import { settingOf } from './survey.ts';

export interface UnreadableFrame {
  url: string;
  /** The frame's own title, which may be empty. */
  title: string;
}

// Larger than the usual adverts (336 by 280, 728 by 90) in one direction or the other.
const SMALLEST = { width: 340, height: 150 };

function isSizeable(frame: Element): boolean {
  const drawn = frame.getBoundingClientRect();
  return (['width', 'height'] as const).every((side) => {
    const declared = frame.getAttribute(side) ?? '';
    // With no layout, a frame that gives no size in pixels is sized by a style sheet, and may be large.
    const size =
      drawn[side] || (/^\d+(?:px)?$/.test(declared) ? Number.parseInt(declared, 10) : Number.POSITIVE_INFINITY);
    return size >= SMALLEST[side];
  });
}

/** The visible frames, large enough to hold a list, whose content belongs to another origin or was not loaded. */
export function unreadableFrames(document: Document, options: DetectOptions = {}): UnreadableFrame[] {
  if (!document.body) return [];
  const setting = settingOf(document.body, options);
  const frames = new Map<string, UnreadableFrame>();
  for (const { node, tag } of readOutline(document.body, setting.look).boxes) {
    const frame = node as Element;
    if (tag === '#text' || !isFrame(frame) || frame.contentDocument || !isSizeable(frame)) continue;
    const address = frame.getAttribute('src')?.trim();
    const url = address && setting.resolve(frame, address);
    if (url && !frames.has(url)) frames.set(url, { url, title: frame.getAttribute('title')?.trim() ?? '' });
  }
  return [...frames.values()];
}

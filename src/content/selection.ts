import { frameDocument } from './pointer.ts';

/** The text selected in the page, or in the same-origin frame that has the focus. */
export function currentSelection(owner: Document = document): Selection | undefined {
  const inner = owner.activeElement && frameDocument(owner.activeElement);
  if (inner) return currentSelection(inner);
  const selection = owner.getSelection();
  return selection && !selection.isCollapsed ? selection : undefined;
}

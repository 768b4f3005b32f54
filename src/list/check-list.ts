import type { WebList } from './model.ts';
import { problem } from './problems.ts';

const TEXTS = ['link', 'pageTitle', 'paragraph', 'title'] as const;

function faultIn(list: WebList): string | undefined {
  if (typeof list !== 'object' || list === null) return 'list';
  const text = TEXTS.find((name) => typeof list[name] !== 'string');
  if (text || !Array.isArray(list.lines)) return text ?? 'lines';
  const line = list.lines.findIndex(
    (line) => !Array.isArray(line?.elements) || line.elements.some((element) => typeof element !== 'string'),
  );
  return line < 0 ? undefined : `lines.${line}.elements`;
}

/** Names what a caller's list lacks. Cheaper than `parseWebList`, which copies the list. */
export function checkList(list: WebList): void {
  const path = faultIn(list);
  if (path) throw problem('notAList', { path });
}

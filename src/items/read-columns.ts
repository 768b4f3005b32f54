import type { ColumnRole, WebList } from '../list/model.ts';
import { commonest, NEARLY_ALL, share } from '../text/tally.ts';
import { headerRole } from './headers.ts';
import { readLines } from './read-lines.ts';

/** What a column holds. */
export interface ListColumn {
  role: ColumnRole;
  /** What the page calls it on every line, such as "Pros". */
  label?: string;
}

const CONTENTS: [ColumnRole, RegExp][] = [
  ['price', /^\D{0,3}\p{Sc}\s?\d[\d.,]*$|^\d[\d.,\s]*\p{Sc}$/u],
  ['year', /^\(?(?:1[5-9]|20)\d\d\)?$/],
  ['rating', /^\d[.,]\d(?: ?\/ ?(?:5|10))?$/],
];

function labelOf(texts: string[]): string | undefined {
  const labels = texts.map((text) => /^(\p{L}[^:\d]{1,24}): /u.exec(text)?.[1]);
  const label = commonest(labels);
  return texts.length > 1 && share(labels, (other) => other === label) >= NEARLY_ALL ? label : undefined;
}

/** What each column holds: by the user's choice, or else by its header, the page's cues and its content. */
export function readColumns(list: WebList): ListColumn[] {
  const name = commonest(readLines(list).lines.map(({ nameColumn }) => nameColumn));
  const width = list.lines.reduce((widest, { elements }) => Math.max(widest, elements.length), 0);
  const taken = new Set(list.hints?.map(({ role }) => role));
  return Array.from({ length: width }, (_, column) => {
    const texts = list.lines.flatMap(({ elements }) => elements[column] || []);
    const held = CONTENTS.find(([, pattern]) => share(texts, (text) => pattern.test(text)) >= NEARLY_ALL)?.[0];
    const found = column === name ? 'name' : (headerRole(list.columns?.[column] ?? '') ?? held);
    const isFree = found && !taken.has(found) && (found !== 'name' || column === name);
    const role = list.hints?.[column]?.role ?? (isFree ? found : 'other');
    taken.add(role);
    const label = labelOf(texts);
    return { role, ...(label && { label }) };
  });
}

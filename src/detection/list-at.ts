import { webUrl } from '../list/address.ts';
import type { Line } from '../list/model.ts';
import type { DetectedList, DetectOptions } from './detected-list.ts';

const textOf = (node: Node | null): string => node?.textContent?.replace(/\s+/g, ' ').trim() ?? '';

export function listIn(
  container: Element,
  { url = container.ownerDocument.URL }: DetectOptions,
): DetectedList | undefined {
  if (container.closest('nav, header, footer, head, select, tr')) return undefined;
  const byTag = new Map<string, Element[]>();
  for (const child of container.children) {
    if (textOf(child) && !child.matches('p, script, style, h1, h2, h3, span, a')) {
      byTag.set(child.localName, [...(byTag.get(child.localName) ?? []), child]);
    }
  }
  const rows = [...byTag.values()].find((group) => group.length >= 3);
  if (!rows) return undefined;
  const lines = rows.map((row): Line => {
    const href = webUrl(row.querySelector('a')?.getAttribute('href') ?? undefined, url)?.href;
    const elements = row.matches('li') ? [textOf(row)] : [...row.childNodes].map(textOf).filter(Boolean);
    return { elements, ...(href && { href }) };
  });
  const before = container.previousElementSibling;
  const paragraph = before?.matches('p') ? textOf(before) : '';
  const heading = paragraph ? before?.previousElementSibling : before;
  const title = heading?.matches('h1, h2, h3') ? textOf(heading) : '';
  const list = { link: url, pageTitle: container.ownerDocument.title, paragraph, title, lines };
  return { list, container, rows: rows.map((row) => [row]) };
}

/** The list that `element` is part of, if any. */
export function listAt(element: Element, options: DetectOptions = {}): DetectedList | undefined {
  for (let at: Element | null = element; at; at = at.parentElement) {
    const found = listIn(at, options);
    if (found) return found;
  }
  return undefined;
}

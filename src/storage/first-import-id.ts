import type { DetailedList, Snapshot } from '../list/model.ts';

// The ids that release 1.0 made are in users' stores, so nothing here may change or share code that might.

function hashOf(text: string, seed: number): string {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return ((hash ^ (hash >>> 13)) >>> 0).toString(16).padStart(8, '0');
}

function printOf(value: unknown): string {
  const text = JSON.stringify(value);
  return hashOf(text, 0x811c9dc5) + hashOf(text, text.length);
}

const snapshotPrint = ({ title, columns, lines }: Snapshot): string =>
  printOf([title, columns, lines.map(({ elements, rank, href, image }) => [elements, rank, href, image])]);

/** The id that release 1.0 gave an imported list that had none, or whose own was taken. */
export function firstImportId(list: DetailedList): string {
  const held = [
    ...[list, ...(list.captured ? [list.captured] : []), ...(list.versions ?? [])].map(snapshotPrint),
    ...(list.tags ?? []).map((tag) => `tag ${tag}`),
    ...(list.note ? [`note ${list.note}`] : []),
    ...(list.corrections ?? []).map(({ line, other, same, otherId }) => JSON.stringify([line, other, same, otherId])),
  ];
  return printOf([list.id, list.link, list.pageTitle, list.paragraph, held]);
}

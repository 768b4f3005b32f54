import { childrenOf, isElement, isText } from '../../detection/page/flat-tree.ts';

/** A text of a row, or an element with all the text in it. */
export interface Piece {
  /** The way to it from the row, the same for the same field of every row. */
  key: string;
  /** With a space wherever the page shows one. */
  text: string;
  /** The first link that it is in or holds. */
  link: string | undefined;
  /** Absent for a text. */
  inner?: Piece[];
}

/** The tag and first class, without the digits that differ from row to row. */
export const kindOf = ({ localName, classList }: Element): string =>
  `${localName}.${localName === 'body' ? '' : (classList[0] ?? '').replace(/\d+/g, '')}`;

/** A cell goes by its place, since the one before it may be empty. */
const stepTo = (element: Element): string => `${(element as HTMLTableCellElement).cellIndex ?? kindOf(element)}`;

/** The visible pieces of a row, one for each of its nodes. */
export function piecesOf(row: Node[]): Piece[] {
  const counts = new Map<string, number>();
  function keyOf(path: string): string {
    const count = counts.get(path) ?? 0;
    counts.set(path, count + 1);
    return `${path} ${count}`;
  }
  function read(node: Node, path: string, outerLink?: string): Piece[] {
    if (isText(node)) return [{ key: /\S/.test(node.data) ? keyOf(`${path}/`) : '', text: node.data, link: outerLink }];
    if (!isElement(node)) return [];
    const { display = '' } = node.ownerDocument.defaultView?.getComputedStyle(node) ?? {};
    if (display === 'none' || node.localName === 'svg') return [];
    const key = keyOf(path);
    const link = node.localName === 'a' ? (node as HTMLAnchorElement).href : outerLink;
    const inner = childrenOf(node).flatMap((child) =>
      read(child, isElement(child) ? `${path}/${stepTo(child)}` : path, link),
    );
    const space = /^(?:inline)?$/.test(display) && node.localName !== 'br' ? '' : ' ';
    const text = space + inner.map((piece) => piece.text).join('') + space;
    return [{ key, text, link: link ?? inner.find((piece) => piece.link)?.link, inner }];
  }
  return row.flatMap((node, at) => read(node, `${at}`));
}

/** Each piece that has text, before those inside it. */
export const everyPiece = (pieces: Piece[]): Piece[] =>
  pieces.flatMap((piece) => (/\S/.test(piece.text) ? [piece, ...everyPiece(piece.inner ?? [])] : []));

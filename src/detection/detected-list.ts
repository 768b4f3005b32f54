import type { WebList } from '../list/model.ts';

export interface DetectedList {
  list: WebList;
  /** The smallest element that holds every row. */
  container: Element;
  /** The nodes of each line, elements or text, in the order of `list.lines`. */
  rows: Node[][];
  /** Set where a reader might not call it a list, as with an article's sections. It gets no button. */
  doubtful?: true;
}

export interface DetectOptions {
  /** The page's address, for a parsed document that does not know its own. */
  url?: string;
}

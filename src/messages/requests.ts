import type { UnreadableFrame } from '../detection/frames.ts';
import type { Capture } from '../list/capture.ts';
import type { WebList } from '../list/model.ts';
import type { SaveOutcome } from '../storage/save.ts';

export interface SaveReply {
  outcome: SaveOutcome;
  /** Present while the save can be undone, by the tab or popup that made it. */
  undoToken?: string;
}

/** A tab's unfinished Keep collecting, which the worker holds from one page load to the next. */
export interface Collecting {
  /** The lines so far, under the first page's link and title. */
  list: WebList;
  /** Where the rows sat in their page, for finding them in the next one. */
  place: string[];
  /** Set once a page has numbered its lines afresh. */
  ranksRestart: boolean;
  cap: number;
  isStopped: boolean;
  /** When Listkin itself last pressed Next, in milliseconds since 1970; 0 while the user leads. */
  turnedAt: number;
}

/** All that the worker does for others. Nothing here reads, exports or deletes the collection. */
export type WorkerRequests = {
  saveList(capture: Capture): SaveReply;
  undoSave(token: string): void;
  /** The style sheet of the controls on a page. */
  readStyles(): string;
  isButtonShown(): boolean;
  setButtonShown(shown: boolean): void;
  /** These two reach only what the caller's own tab collected on the caller's own origin. `null` is nothing. */
  readCollecting(): Collecting | null;
  keepCollecting(collecting: Collecting | null): void;
};

export interface PageLists {
  /** Best first. */
  lists: WebList[];
  hasSelection: boolean;
}

/** All that the popup and the worker ask of a page's content script. */
export type PageRequests = {
  readLists(): PageLists;
  readFrames(): UnreadableFrame[];
  saveAtPointer(): void;
  saveSelection(): void;
  pickByHand(): void;
  /** These two take an index into the last `readLists`. */
  editList(index: number): void;
  collectList(index: number): void;
  forgetButtonSwitch(): void;
};

/** The popup holds this port open and posts the index of the list to highlight; closing the popup ends it. */
export const HIGHLIGHT_PORT = 'highlight';

export interface Message {
  type: string;
  payload?: unknown;
}

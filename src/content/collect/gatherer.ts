import type { DetectedList } from '../../detection/detected-list.ts';
import { lineageOf } from '../../detection/page/flat-tree.ts';
import { pageAddress } from '../../list/address.ts';
import { linesFingerprint } from '../../list/fingerprint.ts';
import type { Collecting } from '../../messages/collecting.ts';
import { sum } from '../../text/tally.ts';
import { boxOfRows } from '../geometry.ts';
import { belongs, hasVisited, withPage } from './belonging.ts';
import { findAgain, findLeftovers, hasSameTitle } from './find-again.ts';
import { learnLayout } from './layout.ts';
import { type Batch, type Gathered, mergeBatch } from './merge.ts';
import { isBare, withoutPlaceholders } from './placeholders.ts';

// Rows that come later than this after Next was pressed are some that the user went to.
const LONGEST_LOAD_MS = 30_000;

export const isAwaited = (turnedAt: number): boolean => Date.now() - turnedAt < LONGEST_LOAD_MS;

/** Reads one list again and again, and merges what it finds. */
export interface Gatherer {
  gathered: Gathered;
  /** The list as last seen; `undefined` on a page that does not hold it. */
  found?: DetectedList;
  /** Rows that are built like the list's, but are not taken for part of it. */
  stranger?: DetectedList;
  /** How many times the rows on the page have changed. */
  changes: number;
  read(): void;
  /** Whether the last rows were too few to be sure that they are lines. */
  isUnsure(): boolean;
  /** Whether the list's rows are to be looked for on this page, though it may show none just now. */
  isAtHome(): boolean;
  /** Says where the next rows come from: the list's Next, wherever that leads, a page number, or anything else. */
  expect(press: 'next' | number | 'elsewhere'): void;
  /** Has the next reading take the stranger's rows. */
  admit(): void;
  /** What the next page load needs to know. */
  learnt(): Pick<Collecting, 'layout' | 'trail' | 'turnedAt'>;
}

interface Sighting {
  found: DetectedList;
  isLeftover: boolean;
}

/** Where rows lie in all that scrolls, and how far that is scrolled. */
interface Position {
  top: number;
  height: number;
  scrolled: number;
}

function positionOf({ container, rows }: DetectedList): Position {
  const scrolled = scrollY + sum([...lineageOf(container)], ({ scrollTop }) => scrollTop);
  const { top = 0, bottom = 0 } = boxOfRows(rows) ?? {};
  return { top: top + scrolled, height: bottom - top, scrolled };
}

/** A pager may scroll to the top, but only a virtualised list draws its new rows in another place. */
function sideOf(before: Position, now: Position): Batch['side'] {
  if (Math.abs(now.top - before.top) < before.height / 2) return undefined;
  if (now.top > before.top) return 'below';
  return now.scrolled < before.scrolled ? 'above' : undefined;
}

const viewOf = ({ lines, shown }: Gathered): string => `${lines.length} ${shown[0]} ${shown.at(-1)}`;

export function createGatherer(
  state: Collecting,
  onRead: (hasChanged: boolean) => void,
  start?: DetectedList,
): Gatherer {
  const { lines, columns, hints } = state.list;
  const first = start?.list ?? state.list;
  let { layout, trail, turnedAt } = state;
  let [isAdmitted, isNewPage, isNewNumber] = [start !== undefined, true, false];
  const numbersPressed = new Set([1]);
  let last: { found: DetectedList; address: string; print: string; position: Position } | undefined;
  // An app changes its address before its rows, so going back does not make the rows of another search ours.
  let refused = '';
  // A bare row or two may be a "Loading…" note, so they stand only if the page does not replace them by itself.
  let beforeLeftovers: Gathered | undefined;

  function look(): Sighting | undefined {
    const { lines, columns, hints } = gatherer.gathered;
    const soFar = { ...first, lines, columns, hints };
    const container = (last?.found ?? start)?.container;
    const whole = findAgain(first, state.place, container) ?? (last ? undefined : start);
    const isSure = whole && (whole.container === container || hasSameTitle(whole.list, first));
    const root = container?.isConnected ? (container.shadowRoot ?? (container.getRootNode() as ParentNode)) : document;
    const leftovers = isSure || soFar.lines.length === 0 ? undefined : findLeftovers(soFar, state.place, layout, root);
    const seen = leftovers ?? whole;
    const found = seen && withoutPlaceholders(seen, (beforeLeftovers ?? soFar).lines);
    return found && { found, isLeftover: seen === leftovers };
  }

  /** An endless list may rewrite the address as it grows. */
  function hasGrown({ list }: DetectedList): boolean {
    const length = last?.found.list.lines.length;
    return linesFingerprint(list.lines.slice(0, length)) === last?.print;
  }

  function isOurs(found: DetectedList, print: string): boolean {
    if (isAdmitted || isAwaited(turnedAt)) return true;
    const isRebuilt = found.container !== last?.found.container && !isNewNumber;
    return print !== refused && (hasGrown(found) || belongs(found, first.link, trail, isRebuilt));
  }

  function merge({ found, isLeftover }: Sighting, print: string): void {
    const [address, position] = [pageAddress(location.href), positionOf(found)];
    const base = (address === last?.address && beforeLeftovers) || gatherer.gathered;
    const side = last && sideOf(last.position, position);
    const isAtEnd = base.shown.at(-1) === base.lines.length - 1;
    const goesOn = isAtEnd && (isAwaited(turnedAt) || side === 'below');
    const gathered = mergeBatch(base, {
      ...found.list,
      side,
      isNewPage: isNewPage || address !== last?.address || beforeLeftovers !== undefined,
      isOnward: !hasVisited(trail) || isNewNumber || goesOn,
      isStill: position.scrolled === last?.position.scrolled,
      isLinedUp: isLeftover,
    });
    if (!isLeftover)
      layout = learnLayout(
        found.rows,
        gathered.shown.map((index) => gathered.lines[index]),
        layout,
      );
    trail = withPage(trail, found, address !== last?.address);
    beforeLeftovers = isLeftover && found.list.lines.every(isBare) ? base : undefined;
    // A time that ticks in the old rows is not the answer to a press.
    if (!last || viewOf(gathered) !== viewOf(gatherer.gathered)) {
      if (!beforeLeftovers || !last) [turnedAt, isNewNumber] = [0, false];
      isNewPage = false;
      gatherer.changes++;
    }
    last = { found, address, print, position };
    gatherer.gathered = gathered;
  }

  const gatherer: Gatherer = {
    gathered: { lines, columns, hints, shown: [], gaps: [], ranksRestart: state.ranksRestart },
    changes: 0,
    read() {
      const sighting = look();
      const print = sighting ? linesFingerprint(sighting.found.list.lines) : '';
      const isSeen = print === last?.print;
      const isNew = sighting !== undefined && !isSeen && isOurs(sighting.found, print);
      if (isNew) merge(sighting, print);
      else if (sighting && last && isSeen) last.found = sighting.found;
      else if (sighting) refused = print;
      gatherer.found = isSeen || isNew ? sighting?.found : undefined;
      gatherer.stranger = gatherer.found ? undefined : sighting?.found;
      isAdmitted = false;
      onRead(isNew);
    },
    isUnsure: () => beforeLeftovers !== undefined,
    isAtHome: () => !gatherer.stranger && (isAwaited(turnedAt) || hasVisited(trail)),
    expect(press) {
      turnedAt = press === 'next' ? Date.now() : 0;
      isNewNumber = typeof press === 'number' && !numbersPressed.has(press);
      if (typeof press === 'number') numbersPressed.add(press);
      isNewPage ||= press !== 'elsewhere';
      beforeLeftovers = undefined;
    },
    admit() {
      isAdmitted = isNewPage = true;
    },
    learnt: () => ({ layout, trail, turnedAt }),
  };
  return gatherer;
}

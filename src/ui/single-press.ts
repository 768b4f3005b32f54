// Longer than any system's double click, and shorter than it takes to read a new row and decide on it.
const SLOW_DOUBLE_CLICK_MS = 1500;
const HAND_TREMOR_PIXELS = 5;

let last: Pick<MouseEvent, 'timeStamp' | 'clientX' | 'clientY' | 'currentTarget'> | undefined;

const isNearLast = ({ clientX, clientY }: MouseEvent): boolean =>
  last !== undefined && Math.hypot(clientX - last.clientX, clientY - last.clientY) <= HAND_TREMOR_PIXELS;

function forgetOnceMoved(event: MouseEvent): void {
  if (isNearLast(event)) return;
  last = undefined;
  removeEventListener('pointermove', forgetOnceMoved);
}

function repeatsLast(event: MouseEvent): boolean {
  if (!last || event.timeStamp - last.timeStamp > SLOW_DOUBLE_CLICK_MS) return false;
  const isByKeyboard = event.detail === 0;
  return isByKeyboard ? event.currentTarget === last.currentTarget : isNearLast(event);
}

/** For a button that gives its place to another: the second click of a double click would land on that one. */
export function singlePress(act: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    if (repeatsLast(event)) return;
    const { timeStamp, clientX, clientY, currentTarget } = event;
    last = { timeStamp, clientX, clientY, currentTarget };
    addEventListener('pointermove', forgetOnceMoved);
    act();
  };
}

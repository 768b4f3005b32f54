// Longer than any system's double click, and shorter than it takes to read a new row and decide on it.
const SLOW_DOUBLE_CLICK_MS = 1500;
const HAND_TREMOR_PIXELS = 5;

let last: Pick<MouseEvent, 'timeStamp' | 'clientX' | 'clientY' | 'currentTarget'> | undefined;

function repeatsLast({ timeStamp, clientX, clientY, currentTarget, detail }: MouseEvent): boolean {
  if (!last || timeStamp - last.timeStamp > SLOW_DOUBLE_CLICK_MS) return false;
  const isByKeyboard = detail === 0;
  if (isByKeyboard) return currentTarget === last.currentTarget;
  return Math.hypot(clientX - last.clientX, clientY - last.clientY) <= HAND_TREMOR_PIXELS;
}

/** For a button that removes its own row: the second click of a double click would land on the row that moves up. */
export function singlePress(act: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    if (repeatsLast(event)) return;
    const { timeStamp, clientX, clientY, currentTarget } = event;
    last = { timeStamp, clientX, clientY, currentTarget };
    act();
  };
}

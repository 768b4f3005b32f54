import { LIMITS } from '../../list/limits.ts';
import { t } from '../../ui/i18n.ts';
import { borrowFocus, button, byUser, checkbox, element, setText } from '../dom.ts';
import type { Draw } from '../overlay.ts';

interface Cap {
  value: number;
  onChange(cap: number): void;
}

function capField({ value, onChange }: Cap): HTMLElement {
  let cap = value;
  const field = element('input', { type: 'number', min: '1', max: `${LIMITS.linesInList}`, value: `${cap}` });
  field.onchange = byUser(() => {
    cap = Math.max(1, Math.min(Math.round(field.valueAsNumber) || cap, LIMITS.linesInList));
    field.value = `${cap}`;
    onChange(cap);
  });
  return element('label', { className: 'choice' }, t('collectCap'), field);
}

function barOf(takesFocus: boolean, ...parts: HTMLElement[]): Draw {
  return (signal) => {
    const bar = element(
      'section',
      { className: 'sheet tool collecting', tabIndex: -1, ariaLabel: t('keepCollecting') },
      ...parts,
    );
    if (takesFocus) borrowFocus(bar, signal);
    return bar;
  };
}

interface Running {
  cap: Cap;
  isDriving: boolean;
  takesFocus: boolean;
  onDrive(isOn: boolean): void;
  onAdmit(): void;
  onStop(): void;
}

/** The count, the switch, the cap and Stop. */
export function runningBar({ cap, isDriving, takesFocus, onDrive, onAdmit, onStop }: Running): {
  draw: Draw;
  /** `canAdmit` offers to collect a page that was judged not to belong. */
  say(count: string, hint: string, canAdmit: boolean): void;
} {
  const [count, hint] = [element('strong'), element('span', { className: 'muted' })];
  const drives = element('label', { className: 'choice' }, checkbox(isDriving, onDrive), t('collectForMe'));
  const stop = button(t('collectStop'), onStop, 'primary');
  const admit = button(t('collectAdmit'), () => {
    stop.focus();
    onAdmit();
  });
  const draw = barOf(
    takesFocus,
    element('div', { className: 'says', role: 'status' }, count, hint),
    admit,
    drives,
    capField(cap),
    stop,
  );
  return {
    draw,
    say(countText, hintText, canAdmit) {
      admit.hidden = !canAdmit;
      drives.hidden = canAdmit;
      setText(count, countText);
      setText(hint, hintText);
    },
  };
}

interface Stopped {
  text: string;
  takesFocus: boolean;
  cap: Cap;
  onResume(): void;
  onDiscard(): void;
  onReview(): void;
}

/** Lines that are collected and not yet saved. */
export function stoppedBar({ text, takesFocus, cap, onResume, onDiscard, onReview }: Stopped): Draw {
  return barOf(
    takesFocus,
    element('div', { className: 'says', role: 'status' }, text),
    capField(cap),
    button(t('collectDiscard'), onDiscard, 'quiet'),
    button(t('collectResume'), onResume),
    button(t('collectReview'), onReview, 'primary'),
  );
}

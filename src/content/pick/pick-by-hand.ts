import type { DetectedList } from '../../detection/detected-list.ts';
import { glanceAt } from '../../detection/glance.ts';
import { pickLists } from '../../detection/pick.ts';
import { lineText } from '../../list/model.ts';
import { describeError, plural, t } from '../../ui/i18n.ts';
import { quotable } from '../../ui/plain-text.ts';
import { borrowFocus, button, element, setText } from '../dom.ts';
import { highlight, markEach } from '../outline.ts';
import type { Overlay } from '../overlay.ts';
import { listenEverywhere } from '../pointer.ts';
import { createTextCursor } from './text-cursor.ts';

// The element is outlined at once; its fellows are looked for only if the pointer stays.
const REST_MS = 120;
// Pages act on any of these, not only on `click`.
const PRESSES = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'auxclick', 'dblclick'];
const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

/** Lets the user click one item to select its fellows, widen or narrow them, and confirm. */
export function pickByHand(overlay: Overlay, onPicked: (found: DetectedList) => void): void {
  const moveCursor = createTextCursor();
  let choices: DetectedList[] = [];
  let chosen = 0;
  let pointed: Element | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const close = (): void => overlay.show('pick', null);
  const status = element('span', { role: 'status', dir: 'auto' }, t('pickPrompt'));
  const narrower = button(t('pickNarrower'), () => choose(chosen - 1));
  const wider = button(t('pickWider'), () => choose(chosen + 1));
  const confirm = button(t('pickConfirm'), finish, 'primary');
  const controls = element('div', { className: 'row', hidden: true }, narrower, wider, confirm);
  const bar = element(
    'section',
    {
      className: 'sheet tool picking',
      role: 'dialog',
      tabIndex: -1,
      ariaLabel: t('pickByHand'),
      ariaDescription: t('pickKeys'),
    },
    element('div', { className: 'says' }, status, element('span', { className: 'muted' }, t('pickKeys'))),
    controls,
    button(t('cancel'), close, 'quiet'),
  );

  function finish(): void {
    const found = choices[chosen];
    close();
    if (found) onPicked(found);
  }

  function choose(index: number): void {
    const { list, rows } = choices[index] ?? {};
    if (!list?.lines[0] || !rows) return;
    chosen = index;
    narrower.ariaDisabled = String(index === 0);
    wider.ariaDisabled = String(index === choices.length - 1);
    setText(status, plural('pickedLines', list.lines.length, { first: quotable(lineText(list.lines[0])) }));
    overlay.show('marks', markEach(rows));
  }

  function pick(target: Element): void {
    clearTimeout(timer);
    overlay.show('pointer', null);
    overlay.show('marks', null);
    choices = [];
    try {
      const picked = pickLists(target, { url: location.href });
      choices = picked.choices;
      setText(status, t('pickNoFellows'));
      choose(picked.initial);
    } catch (error) {
      setText(status, describeError(error));
    }
    controls.hidden = choices.length === 0;
    (controls.hidden ? bar : confirm).focus();
  }

  function preview(target: Element): void {
    pointed = target;
    clearTimeout(timer);
    overlay.show('pointer', highlight([[target]], ''));
    if (choices.length > 0) return;
    timer = setTimeout(() => {
      const rows = glanceAt(target)?.rows;
      overlay.show('marks', rows ? highlight(rows, 'tentative') : null);
    }, REST_MS);
  }

  function onKey(_target: Element, event: Event): void {
    const { key } = event as KeyboardEvent;
    const step = STEPS[key];
    const next = step && moveCursor(pointed, step);
    if (next) {
      next.scrollIntoView({ block: 'center' });
      bar.focus();
      preview(next);
      setText(status, quotable(next.textContent?.trim() ?? ''));
    } else if (key === 'Escape') close();
    else if (key === 'Enter' && pointed && !bar.querySelector(':focus')) pick(pointed);
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onPress(target: Element, event: Event): void {
    if (overlay.owns(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === 'click') pick(target);
  }

  overlay.show('toast', null);
  overlay.show('pick', (signal) => {
    for (const type of PRESSES) listenEverywhere(type, onPress, signal);
    for (const type of ['pointermove', 'focusin']) {
      listenEverywhere(type, (target, event) => target === pointed || overlay.owns(event) || preview(target), signal);
    }
    listenEverywhere('keydown', onKey, signal);
    borrowFocus(bar, signal);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      overlay.show('marks', null);
      overlay.show('pointer', null);
    });
    return bar;
  });
}

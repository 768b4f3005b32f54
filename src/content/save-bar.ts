import { t } from '../ui/i18n.ts';
import { placeButton } from './button-place.ts';
import { button, type Command, element, icon, iconButton } from './dom.ts';
import { viewport } from './geometry.ts';
import { follow, frame, outlineBox } from './outline.ts';
import type { Draw } from './overlay.ts';

/** The outline round a list that is pointed at, and its Save list button. */
export function saveBar(rows: readonly Node[][], commands: Command[], onSave: () => void): Draw {
  return (signal) => {
    const save = button(t('saveList'), onSave, 'primary');
    save.prepend(icon('bookmark'));
    const menu = element('div', {}, ...commands.map(({ label, run }) => button(label, run, 'quiet')));
    const more = iconButton('chevron', t('moreForThisList'), () => setOpen(Boolean(menu.hidden)), 'primary');
    function setOpen(isOpen: boolean): void {
      menu.hidden = !isOpen;
      more.ariaExpanded = String(isOpen);
    }
    setOpen(false);

    const outline = element('div');
    const bar = element('div', { className: 'save-bar' }, save, more, menu);
    const whole = element('div', {}, outline, bar);
    let placedFor = '';
    function place(): void {
      const box = outlineBox(rows);
      whole.hidden = !box;
      if (!box || placedFor === JSON.stringify(box)) return;
      placedFor = JSON.stringify(box);
      outline.replaceChildren(frame(box));
      const { left, top } = placeButton(box, bar.offsetWidth, bar.offsetHeight);
      const view = viewport();
      bar.style.cssText = `left:${left}px;top:${top}px`;
      menu.className = `sheet menu ${left > view.right / 2 ? 'leftward' : ''} ${top > view.bottom / 2 ? 'upward' : ''}`;
    }
    follow(rows, place, signal);
    return whole;
  };
}

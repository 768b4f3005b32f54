import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../ui/i18n.ts';
import { Icon } from '../ui/icon.tsx';
import { placeButton } from './button-place.ts';
import { type Box, intersects, viewport } from './geometry.ts';
import { Frame, useBox } from './outline.tsx';
import { byUser } from './overlay.tsx';

export interface MenuItem {
  label: string;
  run(): void;
}

interface Props {
  rows: readonly Node[][];
  menu: MenuItem[];
  onSave(): void;
}

/** The outline round a list that is pointed at, and its Save list button. */
export function SaveBar({ rows, menu, onSave }: Props): JSX.Element | null {
  const box = useBox(rows);
  const bar = useRef<HTMLDivElement>(null);
  const [spot, setSpot] = useState<Box>();
  const [menuIsOpen, setMenuIsOpen] = useState(false);
  useLayoutEffect(() => {
    if (box && bar.current) setSpot(placeButton(box, bar.current.offsetWidth, bar.current.offsetHeight));
  }, [box?.left, box?.top, box?.right, box?.bottom]);

  const view = viewport();
  if (!box || !intersects(box, view)) return null;
  const { left = 0, top = 0 } = spot ?? {};
  const direction = `${left > view.right / 2 ? 'leftward' : ''} ${top > view.bottom / 2 ? 'upward' : ''}`;
  return (
    <>
      <Frame box={box} />
      <div ref={bar} class="save-bar" style={{ left: `${left}px`, top: `${top}px` }}>
        <button type="button" class="primary" onClick={byUser(onSave)}>
          <Icon name="bookmark" />
          {t('saveList')}
        </button>
        <button
          type="button"
          class="primary"
          aria-label={t('moreForThisList')}
          aria-expanded={menuIsOpen}
          onClick={() => setMenuIsOpen(!menuIsOpen)}
        >
          <Icon name="chevron" />
        </button>
        {menuIsOpen && (
          <div class={`sheet menu ${direction}`}>
            {menu.map(({ label, run }) => (
              <button key={label} type="button" class="quiet" onClick={byUser(run)}>
                {label}
              </button>
            ))}
          </div>
        )}
      </div>
    </>
  );
}

import { t } from '../ui/i18n.ts';
import { element } from './dom.ts';
import { frontModal, hideFromFocusTraps } from './modal.ts';
import styles from './overlay.css?inline';

/** From back to front. */
const LAYERS = ['highlight', 'seen', 'marks', 'pointer', 'hover', 'pick', 'collect', 'panel', 'toast'] as const;

// Or the page's shortcuts would fire while the user types, and its modal would close at a click outside its box.
const KEPT_FROM_PAGE = ['keydown', 'keypress', 'keyup', 'pointerdown', 'mousedown', 'click'];

type Layer = (typeof LAYERS)[number];

/** Makes a layer's content. `signal` ends when the content is replaced or cleared. */
export type Draw = (signal: AbortSignal) => HTMLElement;

/** All that Listkin adds to a page: one element, present only while something is shown. */
export interface Overlay {
  /** `null` clears the layer. */
  show(layer: Layer, draw: Draw | null): void;
  has(layer: Layer): boolean;
  /** Whether an event comes from our own controls. */
  owns(event: Event): boolean;
}

interface Mount {
  host: HTMLElement;
  /** A popover: the top layer is out of reach of the page's z-index, transforms and clipping. */
  stage: HTMLElement;
  life: AbortController;
}

function createMount(): Mount {
  const host = element('div');
  const slots = LAYERS.map(() => element('div'));
  const stage = element('div', { className: 'overlay', popover: 'manual', lang: t('languageCode') }, ...slots);
  host.attachShadow({ mode: 'closed' }).append(element('style', {}, styles), stage);
  for (const type of KEPT_FROM_PAGE) stage.addEventListener(type, (event) => event.stopPropagation());
  const mount = { host, stage, life: new AbortController() };
  const { signal } = mount.life;
  hideFromFocusTraps(host, signal);
  // A modal takes the focus as it opens, and takes the stage's size away as it closes.
  addEventListener('focusin', () => attach(mount), { capture: true, signal });
  const sizes = new ResizeObserver(() => stage.checkVisibility() || attach(mount));
  sizes.observe(stage);
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    host.remove();
  });
  return mount;
}

/** Puts the host inside the modal in front, since everything outside one is inert or has its focus taken away. */
function attach({ host, stage }: Mount, isForTyping = false): void {
  const parent =
    frontModal(host, isForTyping) ?? (stage.checkVisibility() ? host.parentNode : document.documentElement);
  if (host.parentNode !== parent) parent?.append(host);
  host.inert = false;
  if (!stage.matches(':popover-open')) stage.showPopover();
}

export function createOverlay(signal: AbortSignal): Overlay {
  const shown = new Map<Layer, AbortController>();
  let mount: Mount | undefined;

  function show(layer: Layer, draw: Draw | null): void {
    const slot = (): Element | undefined => mount?.stage.children[LAYERS.indexOf(layer)];
    shown.get(layer)?.abort();
    shown.delete(layer);
    slot()?.replaceChildren();
    if (draw && !signal.aborted) {
      const life = new AbortController();
      shown.set(layer, life);
      mount ??= createMount();
      attach(mount, layer === 'panel');
      slot()?.append(draw(life.signal));
    } else if (shown.size === 0) {
      mount?.life.abort();
      mount = undefined;
    }
  }

  signal.addEventListener('abort', () => {
    for (const layer of LAYERS) show(layer, null);
  });
  return {
    show,
    has: (layer) => shown.has(layer),
    owns: (event) => mount !== undefined && event.composedPath().includes(mount.host),
  };
}

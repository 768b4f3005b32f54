import { type ComponentChild, Fragment, render } from 'preact';
import { t } from '../ui/i18n.ts';
import styles from './overlay.css?inline';

/** From back to front. */
const LAYERS = ['highlight', 'hover', 'panel', 'toast'] as const;

type Layer = (typeof LAYERS)[number];

/** All that Listkin adds to a page: one element, present only while something is shown. */
export interface Overlay {
  /** `null` clears the layer. */
  show(layer: Layer, content: ComponentChild): void;
  /** Whether an event comes from our own controls. */
  owns(event: Event): boolean;
}

interface Mount {
  host: HTMLElement;
  /** A popover: the top layer is out of reach of the page's z-index, transforms and clipping. */
  stage: HTMLElement;
}

function createMount(): Mount {
  const host = document.createElement('div');
  const stage = Object.assign(document.createElement('div'), {
    className: 'overlay',
    popover: 'manual',
    lang: t('languageCode'),
  });
  host
    .attachShadow({ mode: 'closed' })
    .append(Object.assign(document.createElement('style'), { textContent: styles }), stage);
  // Or the page's own shortcuts would fire while the user types in our fields.
  for (const type of ['keydown', 'keypress', 'keyup']) stage.addEventListener(type, (event) => event.stopPropagation());
  return { host, stage };
}

export function createOverlay(signal: AbortSignal): Overlay {
  const shown = new Map<Layer, ComponentChild>();
  let mount: Mount | undefined;

  function unmount(): void {
    if (!mount) return;
    render(null, mount.stage);
    mount.host.remove();
    mount = undefined;
  }

  function draw(): void {
    mount ??= createMount();
    const { host, stage } = mount;
    // Everything outside a modal dialog is inert.
    const parent = document.querySelector('dialog:modal') ?? document.documentElement;
    if (host.parentNode !== parent) parent.append(host);
    if (!stage.matches(':popover-open')) stage.showPopover();
    render(
      LAYERS.map((layer) => <Fragment key={layer}>{shown.get(layer)}</Fragment>),
      stage,
    );
  }

  signal.addEventListener('abort', unmount);
  return {
    show(layer, content) {
      if (content === null) shown.delete(layer);
      else shown.set(layer, content);
      if (signal.aborted || shown.size === 0) unmount();
      else draw();
    },
    owns: (event) => mount !== undefined && event.composedPath().includes(mount.host),
  };
}

/** A handler that only a real click or key press runs: a page's script can make events, but not trusted ones. */
export function byUser(action: () => unknown): (event: Event) => void {
  return (event) => {
    if (event.isTrusted) void action();
  };
}

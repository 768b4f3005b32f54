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

function raise(popover: HTMLElement | null): void {
  // The top layer is out of reach of the page's z-index, transforms and clipping.
  if (popover?.isConnected && !popover.matches(':popover-open')) popover.showPopover();
}

function keepFromPage(event: Event): void {
  // Or the page's own shortcuts would fire while the user types in our fields.
  event.stopPropagation();
}

export function createOverlay(signal: AbortSignal): Overlay {
  const shown = new Map<Layer, ComponentChild>();
  let mount: { host: HTMLElement; root: ShadowRoot } | undefined;

  function unmount(): void {
    if (!mount) return;
    render(null, mount.root);
    mount.host.remove();
    mount = undefined;
  }

  function draw(): void {
    if (!mount) {
      const host = document.createElement('div');
      mount = { host, root: host.attachShadow({ mode: 'closed' }) };
    }
    // Everything outside a modal dialog is inert.
    const parent = document.querySelector('dialog:modal') ?? document.documentElement;
    if (mount.host.parentNode !== parent) parent.append(mount.host);
    const typing = { onKeyDown: keepFromPage, onKeyUp: keepFromPage, onKeyPress: keepFromPage };
    render(
      <div class="overlay" popover="manual" lang={t('languageCode')} {...typing}>
        <style>{styles}</style>
        {LAYERS.map((layer) => (
          <Fragment key={layer}>{shown.get(layer)}</Fragment>
        ))}
      </div>,
      mount.root,
    );
    raise(mount.root.querySelector('.overlay'));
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

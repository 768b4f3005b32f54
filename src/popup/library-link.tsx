import type { ComponentChildren, JSX } from 'preact';
import browser from 'webextension-polyfill';
import { hashOf, type Route } from '../ui/routes.ts';

const addressOf = (route: Route): string => browser.runtime.getURL(`src/library/index.html${hashOf(route)}`);

export async function openLibrary(route: Route): Promise<void> {
  await browser.tabs.create({ url: addressOf(route) });
  window.close();
}

export function LibraryLink(props: { to: Route; class?: string; children: ComponentChildren }): JSX.Element {
  const open = (event: Event): Promise<void> => {
    event.preventDefault();
    return openLibrary(props.to);
  };
  return (
    <a href={addressOf(props.to)} class={props.class} onClick={open}>
      {props.children}
    </a>
  );
}

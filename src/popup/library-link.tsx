import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { DetailedList } from '../list/model.ts';
import { keepDraft } from '../ui/drafts.ts';
import { ErrorNotice } from '../ui/feedback.tsx';
import { hashOf, type Route } from '../ui/routes.ts';

const addressOf = (route: Route): string => browser.runtime.getURL(`src/library/index.html${hashOf(route)}`);

export async function openLibrary(route: Route): Promise<void> {
  await browser.tabs.create({ url: addressOf(route) });
  window.close();
}

/** A button that opens the library on a list of the page, which is sent along if it is not saved. */
export function LibraryButton(props: {
  list: DetailedList;
  to(id: string): Route;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const [error, setError] = useState<unknown>();
  const open = async (): Promise<void> => openLibrary(props.to(props.list.id ?? (await keepDraft(props.list))));
  return (
    <>
      <button type="button" class={props.class} onClick={() => open().catch(setError)}>
        {props.children}
      </button>
      {error !== undefined && <ErrorNotice error={error} />}
    </>
  );
}

export function LibraryLink(props: {
  to: Route;
  /** What must be done before the library can show the route. */
  before?(): Promise<unknown>;
  class?: string;
  title?: string;
  children: ComponentChildren;
}): JSX.Element {
  const [error, setError] = useState<unknown>();
  async function open(event: Event): Promise<void> {
    event.preventDefault();
    await props.before?.();
    await openLibrary(props.to);
  }
  return (
    <>
      <a
        href={addressOf(props.to)}
        class={props.class}
        title={props.title}
        onClick={(event) => open(event).catch(setError)}
      >
        {props.children}
      </a>
      {error !== undefined && <ErrorNotice error={error} />}
    </>
  );
}

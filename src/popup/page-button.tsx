import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { askPage } from '../messages/ask-page.ts';
import { ErrorNotice } from '../ui/feedback.tsx';
import type { ActivePage } from './active-page.ts';

interface Props {
  page: ActivePage;
  request: 'pickByHand' | 'saveSelection' | 'editList' | 'collectList';
  /** Which of the page's lists, for the requests that take one. */
  index?: number;
  class?: string;
  children: ComponentChildren;
}

/** Starts something that goes on in the page, and closes the popup to get out of its way. */
export function PageButton({ page, request, index = 0, class: className, children }: Props): JSX.Element {
  const [error, setError] = useState<unknown>();
  const start = (): Promise<void> => askPage(page.tabId, request, index).then(() => window.close(), setError);
  return (
    <>
      <button type="button" class={className} onClick={start}>
        {children}
      </button>
      {error !== undefined && <ErrorNotice error={error} />}
    </>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { quotable } from '../../ui/plain-text.ts';
import { Text } from '../../ui/text.tsx';

const TITLE_CHARACTERS = 300;

/** A view's title and actions. It names the tab and takes the focus, so that a screen reader announces the view. */
export function Heading({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${quotable(title)} · Listkin`;
  }, [title]);
  useEffect(() => {
    if (!document.activeElement?.closest('main')) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="row">
      <h1 ref={heading} tabIndex={-1}>
        <Text most={TITLE_CHARACTERS}>{title}</Text>
      </h1>
      {children && <div class="row push">{children}</div>}
    </div>
  );
}

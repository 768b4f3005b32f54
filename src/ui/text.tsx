import type { ComponentChildren, JSX } from 'preact';
import { webUrl } from '../list/address.ts';
import { shorten, withoutDirectionControls } from './plain-text.ts';

/** Text from a page or a file: never markup, and unable to turn the text around it. */
export function Text({ children, most = Infinity }: { children: string; most?: number }): JSX.Element {
  return <bdi>{withoutDirectionControls(shorten(children, most))}</bdi>;
}

/** A link if the address is http or https; otherwise just its content. */
export function WebLink({ href, children }: { href: string | undefined; children: ComponentChildren }): JSX.Element {
  const url = webUrl(href);
  if (!url) return <span>{children}</span>;
  return (
    <a href={url.href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

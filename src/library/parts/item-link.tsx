import type { ComponentChildren, JSX } from 'preact';
import { siteOf, webUrl } from '../../list/address.ts';
import { t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import { quotable, shorten, withoutDirectionControls } from '../../ui/plain-text.ts';
import { hashOf, type ItemAddress, itemRoute } from '../../ui/routes.ts';
import { Text } from '../../ui/text.tsx';
import './item-link.css';

const LONGEST_NAME = 200;

interface Props extends ItemAddress {
  /** What to show in place of the name, such as the line's own wording. */
  children?: ComponentChildren;
  /** For a link that only repeats one which the keyboard reaches elsewhere. */
  tabIndex?: -1;
  onClick?(): void;
}

/** An item's name, leading to its page. */
export function ItemLink({ children, tabIndex, onClick, ...item }: Props): JSX.Element {
  return (
    <a class="item-link" href={hashOf(itemRoute(item))} tabIndex={tabIndex} onClick={onClick}>
      {children ?? <Text most={LONGEST_NAME}>{item.name}</Text>}
    </a>
  );
}

/** A line's wording, in which the name leads to the item's page. Where the name is not in it as such, all of it does. */
export function LinkedWording({ text, most, ...item }: Props & { text: string; most: number }): JSX.Element {
  const [shown, name] = [withoutDirectionControls(shorten(text, most)), withoutDirectionControls(item.name)];
  const start = name === '' ? -1 : shown.indexOf(name);
  return (
    <bdi>
      {start > 0 && shown.slice(0, start)}
      <ItemLink {...item}>{start < 0 ? shown : name}</ItemLink>
      {start >= 0 && shown.slice(start + name.length)}
    </bdi>
  );
}

/** The link that a line had on its page, as a sign after the name. Nothing unless it is http or https. */
export function OnTheWeb({ href, name }: { href: string | undefined; name: string }): JSX.Element | null {
  const url = webUrl(href);
  if (!url) return null;
  const label = t('openOnSite', { name: quotable(name), site: siteOf(url.href) });
  return (
    <a class="on-the-web" href={url.href} target="_blank" rel="noreferrer" aria-label={label} title={label}>
      <Icon name="external" />
    </a>
  );
}

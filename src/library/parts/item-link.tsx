import type { ComponentChildren, JSX } from 'preact';
import { hashOf, type ItemAddress, itemRoute } from '../../ui/routes.ts';
import { Text } from '../../ui/text.tsx';
import './item-link.css';

const LONGEST_NAME = 200;

interface Props extends ItemAddress {
  /** What to show in place of the name, such as the line's own wording. */
  children?: ComponentChildren;
}

/** An item's name, leading to its page. */
export function ItemLink({ children, ...item }: Props): JSX.Element {
  return (
    <a class="item-link" href={hashOf(itemRoute(item))}>
      {children ?? <Text most={LONGEST_NAME}>{item.name}</Text>}
    </a>
  );
}

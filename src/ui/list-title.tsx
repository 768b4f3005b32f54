import type { JSX } from 'preact';
import { isVague, titleOf } from './format.ts';
import { Text } from './text.tsx';

const TITLE_CHARACTERS = 200;

/** A list's title, followed by its page's where that is needed to tell it from others. */
export function ListTitle({ list }: { list: { title: string; pageTitle: string } }): JSX.Element {
  const title = titleOf(list);
  return (
    <>
      <Text most={TITLE_CHARACTERS}>{title}</Text>
      {isVague(list) && (
        <span class="muted page-title">
          {' · '}
          <Text most={TITLE_CHARACTERS}>{list.pageTitle}</Text>
        </span>
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { titleOf } from './format.ts';
import { Text } from './text.tsx';

const TITLE_CHARACTERS = 200;
// A title such as "Ingredients" or "42 results" says little without its page; a longer one stands alone.
const LONGEST_VAGUE_TITLE = 24;

/** A list's title, followed by its page's where that is needed to tell it from others. */
export function ListTitle({ list }: { list: { title: string; pageTitle: string } }): JSX.Element {
  const title = titleOf(list);
  const needsPage =
    title.length <= LONGEST_VAGUE_TITLE &&
    list.pageTitle !== '' &&
    !list.pageTitle.toLowerCase().includes(title.toLowerCase());
  return (
    <>
      <Text most={TITLE_CHARACTERS}>{title}</Text>
      {needsPage && (
        <span class="muted page-title">
          {' · '}
          <Text most={TITLE_CHARACTERS}>{list.pageTitle}</Text>
        </span>
      )}
    </>
  );
}

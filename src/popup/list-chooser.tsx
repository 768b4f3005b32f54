import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { WebList } from '../list/model.ts';
import { plural, t } from '../ui/i18n.ts';
import { ListTitle } from '../ui/list-title.tsx';
import { previewOf } from '../ui/preview.ts';
import { Text } from '../ui/text.tsx';

// The matches are the point of the popup, and must stay in sight.
const LISTS_SHOWN_AT_FIRST = 2;

interface Props {
  lists: WebList[];
  chosen: number;
  onChoose(index: number): void;
}

function Choice({ list, checked, onChoose }: { list: WebList; checked: boolean; onChoose(): void }): JSX.Element {
  const preview = useMemo(() => previewOf(list), [list]);
  return (
    <label>
      <input type="radio" name="list" checked={checked} onChange={onChoose} />
      <strong class="clipped">
        <ListTitle list={list} />
      </strong>
      <span class="muted">{plural('lineCount', list.lines.length)}</span>
      <span class="clipped muted preview">
        <Text>{preview}</Text>
      </span>
    </label>
  );
}

export function ListChooser({ lists, chosen, onChoose }: Props): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? lists : lists.slice(0, Math.max(LISTS_SHOWN_AT_FIRST, chosen + 1));
  return (
    <>
      <div class="row">
        <h2 class="eyebrow" id="on-this-page">
          {t('onThisPage')}
        </h2>
        {lists.length > LISTS_SHOWN_AT_FIRST && (
          <button
            type="button"
            class="quiet small push"
            aria-expanded={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            {showsAll ? t('showFewerLists') : t('showAllLists', { count: lists.length })}
          </button>
        )}
      </div>
      <div class="card chooser" role="radiogroup" aria-labelledby="on-this-page">
        {shown.map((list, index) => (
          <Choice key={index} list={list} checked={index === chosen} onChoose={() => onChoose(index)} />
        ))}
      </div>
    </>
  );
}

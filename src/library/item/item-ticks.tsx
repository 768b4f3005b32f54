import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isTicked } from '../../analysis/ticks.ts';
import type { TickAction } from '../../collection/checklists/tick.ts';
import type { ItemReport, Sighting } from '../../collection/item-report.ts';
import { lineText } from '../../list/model.ts';
import { withoutHistory } from '../../ui/checklists/read-progress.ts';
import { tickJob } from '../../ui/checklists/tick-jobs.ts';
import { quotedTitleOf, titleOf } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';
import { ListTitle } from '../../ui/list-title.tsx';
import { PairButtons } from '../../ui/pair-buttons.tsx';
import { quotable } from '../../ui/plain-text.ts';
import { hashOf, lineRoute } from '../../ui/routes.ts';
import { useLibrary } from '../shell/library.ts';
import { LineWording } from './sightings.tsx';

type Checked = ItemReport['checklists'][number];

function Row({ checked, source }: { checked: Checked; source: Sighting }): JSX.Element {
  const { store, perform } = useLibrary();
  const { list, tick } = checked;
  const { name } = source.item;
  // A click shows at once, until the page has read the checklist again.
  const [click, setClick] = useState<{ on: Checked; ticks: boolean }>();
  async function act(action: TickAction, ticks: boolean): Promise<void> {
    setClick({ on: checked, ticks });
    const request = { list: withoutHistory(source.list), line: source.line, action, checklist: { id: list.id } };
    if (!(await perform(tickJob(request, { name, title: titleOf(list) })))) setClick(undefined);
  }
  const isOn = click?.on === checked ? click.ticks : isTicked(tick);
  const text = lineText(list.lines[tick?.line ?? -1] ?? { elements: [] });
  return (
    <li>
      <input
        type="checkbox"
        aria-label={t('tickItemIn', { name: quotable(name), title: quotedTitleOf(list) })}
        checked={isOn}
        indeterminate={tick?.doubtful === true && click?.on !== checked}
        // Unticking would delete the very line that this page is about.
        disabled={store.readOnly || list.id === source.list.id}
        onChange={() => act({ kind: isOn ? 'untick' : 'tick' }, !isOn)}
      />
      <a href={hashOf(tick ? lineRoute(list.id, tick.line) : { view: 'list', id: list.id })}>
        <ListTitle list={list} />
      </a>
      {tick && (
        <p class="muted">
          <LineWording list={list} line={tick.line} />
        </p>
      )}
      {tick?.doubtful && (
        <p class="row">
          <span class="chip warm">{t('maybeOtherItem')}</span>
          <PairButtons names={[name, text]} doubtful onDecide={(same) => act({ kind: 'answer', text, same }, same)} />
        </p>
      )}
    </li>
  );
}

/** A box for each checklist, with the line that ticks the item there. */
export function ItemTicks({ checklists, source }: ItemReport): JSX.Element | null {
  if (checklists.length === 0 || source.item.name === '') return null;
  return (
    <section class="stack">
      <h2>{t('itemTicks')}</h2>
      <ul class="card item-ticks">
        {checklists.map((checked) => (
          <Row key={checked.list.id} checked={checked} source={source} />
        ))}
      </ul>
    </section>
  );
}

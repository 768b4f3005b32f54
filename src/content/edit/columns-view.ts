import type { ListColumn } from '../../items/read-columns.ts';
import { columnSample, exampleOf } from '../../list/column-sample.ts';
import { type ChosenRoles, chooseRole } from '../../list/hints.ts';
import type { WebList } from '../../list/model.ts';
import { type Dropped, widthOf } from '../../list/trim.ts';
import { askWorker } from '../../messages/ask-worker.ts';
import { columnHeaders, roleNamed, roleOptions } from '../../ui/column-headers.ts';
import { t } from '../../ui/i18n.ts';
import { quotable, withoutDirectionControls } from '../../ui/plain-text.ts';
import { byUser, checkbox, element, setText } from '../dom.ts';

/** What the user has chosen in the panel so far. */
export interface Choices {
  dropped: Dropped;
  roles: ChosenRoles;
}

/** For each column, whether to keep it and what it holds. These change `choices`, and the first calls `onDrop`. */
export function columnsView(list: WebList, choices: Choices, onDrop: () => void): HTMLElement[] {
  const width = widthOf(list.lines);
  if (width < 2) return [];
  const dropped = choices.dropped.columns;
  const names = element('bdi');
  const preview = element('p', { className: 'items-read', role: 'status', hidden: true });
  preview.append(element('strong', {}, t('itemsRead')), ' ', names);
  let lastAsked: WebList | undefined;

  const rows = Array.from({ length: width }, (_, column) => {
    const box = checkbox(true, (isKept) => {
      if (isKept) dropped.delete(column);
      else dropped.add(column);
      select.disabled = !isKept;
      onDrop();
      void readAgain();
    });
    const select: HTMLSelectElement = element(
      'select',
      {
        ariaLabel: t('roleOfColumn', { number: column + 1 }),
        onchange: byUser(() => {
          choices.roles = chooseRole(choices.roles, column, roleNamed(select.value));
          void readAgain();
        }),
      },
      ...roleOptions(undefined).map(([value, label]) => element('option', { value }, label)),
    );
    const header = element('bdi');
    const example = element('bdi', { className: 'muted' }, quotable(exampleOf(list, column)));
    const label = element(
      'label',
      { className: 'choice' },
      box,
      element('span', { className: 'clipped' }, header, ' ', example),
    );
    return { box, header, select, label };
  });

  function show(draft: WebList, read: ListColumn[]): void {
    const headers = columnHeaders({ ...list, hints: draft.hints }, read);
    for (const [column, { box, header, select }] of rows.entries()) {
      const chosen = choices.roles[column];
      select.value = chosen ?? '';
      // A dropped column stays as it was last read, so that it can be found again.
      if (dropped.has(column)) continue;
      box.ariaLabel = quotable(headers[column] ?? '');
      setText(header, box.ariaLabel);
      setText(select.options[0] as Element, roleOptions(chosen ? undefined : read[column]?.role)[0]?.[1] ?? '');
    }
  }

  async function readAgain(): Promise<void> {
    const draft = columnSample(list, choices.roles, dropped);
    lastAsked = draft;
    // Without an answer the choices still work, and only what Listkin read is missing.
    const reply = await askWorker('readDraft', draft).catch(() => undefined);
    if (draft !== lastAsked) return;
    show(draft, reply?.columns ?? []);
    preview.hidden = !reply;
    setText(names, withoutDirectionControls(reply?.preview ?? ''));
  }

  void readAgain();
  const group = element('div', { className: 'columns', role: 'group', ariaLabel: t('columnsToKeep') });
  group.append(...rows.flatMap(({ label, select }) => [label, select]));
  return [element('strong', { ariaHidden: 'true' }, t('columnsToKeep')), group, preview];
}

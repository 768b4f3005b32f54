import type { METHODS, MergedItem } from '../../analysis/consensus.ts';
import type { WebList } from '../../list/model.ts';
import { formatCell } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';

/** The table of items against sources in the form of a list, to save or export. */
export function consensusAsList(
  title: string,
  items: MergedItem[],
  labels: string[],
  method: (typeof METHODS)[number],
): WebList {
  return {
    link: '',
    pageTitle: '',
    paragraph: '',
    title,
    columns: [t('item'), t(`unit_${method}`), ...labels],
    lines: items.map(({ rank, name, score, ranks, href }) => ({
      rank,
      elements: [name, ...[score, ...ranks].map(formatCell)],
      ...(href && { href }),
    })),
  };
}

import type { Difference, Placing } from '../../analysis/difference.ts';
import type { Line, WebList } from '../../list/model.ts';
import { formatCell } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';

/** A comparison in the form of a list, so that every export format can hold it: A's items in order, then B's own. */
export function differenceAsList({ shared, onlyA, onlyB }: Difference, [labelA = '', labelB = '']: string[]): WebList {
  const rows: { a?: Placing; b?: Placing }[] = [
    ...[...shared, ...onlyA.map((a) => ({ a }))].sort((x, y) => x.a.line - y.a.line),
    ...onlyB.map((b) => ({ b })),
  ];
  const lineOf = ({ a, b }: (typeof rows)[number]): Line => ({
    elements: [
      (a ?? b)?.name ?? '',
      formatCell(a?.rank),
      formatCell(b?.rank),
      formatCell(a && b && a.rank - b.rank),
      a && b && a.name !== b.name ? b.name : '',
    ],
  });
  return {
    link: '',
    pageTitle: '',
    paragraph: '',
    title: t('comparisonTitle', { a: labelA, b: labelB }),
    columns: [
      t('item'),
      t('rankIn', { list: labelA }),
      t('rankIn', { list: labelB }),
      t('change'),
      t('itemIn', { list: labelB }),
    ],
    lines: rows.map(lineOf),
  };
}

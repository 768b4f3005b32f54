import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Difference, Placing } from '../../analysis/difference.ts';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';
import { ItemLink } from '../parts/item-link.tsx';

// More lines than this cross into a blur; the tables below have them all.
const MOST_ROWS = 30;

type Shared = Difference['shared'][number];

const byRank = (placings: Placing[]): Placing[] => placings.sort((x, y) => x.rank - y.rank).slice(0, MOST_ROWS);

export function trendOf({ a, b }: Shared): 'up' | 'down' | 'level' {
  if (a.rank === b.rank) return 'level';
  return b.rank < a.rank ? 'up' : 'down';
}

/** The two rankings side by side, with a line from each shared item's place in one to its place in the other. */
export function SlopeChart({
  difference,
  labels,
  ids,
}: {
  difference: Difference;
  labels: [string, string];
  ids: [a?: string, b?: string];
}): JSX.Element | null {
  const { shared, onlyA, onlyB } = difference;
  const [pointed, setPointed] = useState<Shared>();
  const { left, right, links } = useMemo(() => {
    const [left, right] = [
      byRank([...shared.map(({ a }) => a), ...onlyA]),
      byRank([...shared.map(({ b }) => b), ...onlyB]),
    ];
    return { left, right, links: shared.filter(({ a, b }) => left.includes(a) || right.includes(b)) };
  }, [difference]);
  if (shared.length === 0) return null;

  const rows = Math.max(left.length, right.length);
  const isCut = shared.length + Math.max(onlyA.length, onlyB.length) > MOST_ROWS;
  // An item below the last row shown has its line run off the bottom.
  const heightOf = (column: Placing[], placing: Placing): number =>
    column.includes(placing) ? column.indexOf(placing) + 0.5 : rows + 1;
  const column = (placings: Placing[], side: 'a' | 'b'): JSX.Element => (
    <ol class={side} aria-hidden="true">
      {placings.map((placing) => {
        const link = links.find((each) => each[side] === placing);
        return (
          <li
            key={placing.line}
            class={link ? (link === pointed ? 'pointed' : '') : 'muted'}
            onPointerEnter={() => setPointed(link)}
          >
            <span class={link ? 'dot' : 'dot open'}>{formatNumber(placing.rank, 1)}</span>
            <span class="clipped">
              <ItemLink name={placing.name} id={ids[side === 'a' ? 0 : 1]} line={placing.line} tabIndex={-1} />
            </span>
          </li>
        );
      })}
    </ol>
  );
  return (
    <figure class="card panel slope" onPointerLeave={() => setPointed(undefined)}>
      <div class="slope-grid">
        <strong class="clipped a">{labels[0]}</strong>
        <span />
        <strong class="clipped">{labels[1]}</strong>
        {column(left, 'a')}
        <svg
          viewBox={`0 0 2 ${rows}`}
          preserveAspectRatio="none"
          style={{ '--rows': rows }}
          role="img"
          aria-label={t('slopeChart')}
        >
          {links.map((link) => {
            const [from, to] = [heightOf(left, link.a), heightOf(right, link.b)];
            return (
              <path
                key={link.a.line}
                class={`${trendOf(link)} ${link.doubtful ? 'doubtful' : ''} ${link === pointed ? 'pointed' : ''}`}
                d={`M0 ${from}C1 ${from} 1 ${to} 2 ${to}`}
              />
            );
          })}
        </svg>
        {column(right, 'b')}
      </div>
      {isCut && <figcaption class="muted">{t('chartCut', { count: MOST_ROWS })}</figcaption>}
    </figure>
  );
}

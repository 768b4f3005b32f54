import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { AlignedItem } from '../../analysis/alignment.ts';
import type { MergeCorrections, Obstacle } from '../../collection/merge-corrections.ts';
import { plural, t } from '../../ui/i18n.ts';
import { quotable } from '../../ui/plain-text.ts';
import { singlePress } from '../../ui/single-press.ts';
import { Text } from '../../ui/text.tsx';
import { rowSearch } from './row-search.ts';
import { lineKey, type Source, wordingOf } from './source.ts';

const ROWS_OFFERED = 6;

interface Props {
  row: AlignedItem;
  /** Every row, shown or not. */
  rows: readonly AlignedItem[];
  sources: readonly Source[];
  corrections: MergeCorrections;
  onJoin(other: AlignedItem): void;
}

function describe({ kind, a, b }: Obstacle, sources: readonly Source[]): string {
  return t(`obstacle_${kind}`, {
    a: quotable(wordingOf(sources, a)),
    b: quotable(wordingOf(sources, b)),
    list: sources[a.list]?.label ?? '',
    ...(kind === 'unpaired' && { otherList: sources[b.list]?.label ?? '' }),
  });
}

/** Finds the other row that is the same item. */
export function JoinSearch({ row, rows, sources, corrections, onJoin }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const [query, setQuery] = useState('');
  const [refused, setRefused] = useState<{ other: AlignedItem; obstacle: Obstacle }>();
  const search = useMemo(() => rowSearch(rows, row), [rows, row]);
  const found = useMemo(() => search(query), [search, query]);

  function join(other: AlignedItem): void {
    const obstacle = corrections.obstacle(row.allLines, other.allLines);
    if (obstacle) setRefused({ other, obstacle });
    else onJoin(other);
  }
  function offer(other: AlignedItem): JSX.Element {
    const labels = [...new Set(other.allLines.map(({ list }) => sources[list]?.label))];
    return (
      <li key={other.allLines.map(lineKey)[0]}>
        <button
          type="button"
          class="quiet"
          aria-label={t('joinRows', { a: quotable(row.name), b: quotable(other.name) })}
          onClick={singlePress(() => join(other))}
        >
          <Text most={160}>{other.name}</Text>
          <small class="muted">
            {labels.length > 2 ? t('inSources', { count: labels.length }) : labels.join(', ')}
          </small>
        </button>
        {refused?.other === other && (
          <p class="notice row" role="alert">
            {describe(refused.obstacle, sources)}
            {refused.obstacle.kind === 'unpaired' && (
              <button type="button" onClick={singlePress(() => onJoin(other))}>
                {t('joinAnyway')}
              </button>
            )}
          </p>
        )}
      </li>
    );
  }
  return (
    <div class="stack join-search">
      <input
        ref={input}
        type="search"
        aria-label={t('searchRows')}
        placeholder={t('searchRows')}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      <p class="muted" role="status">
        {query.trim()
          ? plural('rowsFound', found.length) +
            (found.length > ROWS_OFFERED ? ` ${t('firstRowsOffered', { count: ROWS_OFFERED })}` : '')
          : t(found.length > 0 ? 'likelyRows' : 'typeToFindRow')}
      </p>
      {found.length > 0 && <ul>{found.slice(0, ROWS_OFFERED).map(offer)}</ul>}
    </div>
  );
}

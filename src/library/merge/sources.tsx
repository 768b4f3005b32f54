import type { JSX } from 'preact';
import { siteOf } from '../../list/address.ts';
import type { MergeChoices } from '../../list/merge-choices.ts';
import { titleOf } from '../../ui/format.ts';
import { plural, t } from '../../ui/i18n.ts';
import { ListTitle } from '../../ui/list-title.tsx';
import { quotable } from '../../ui/plain-text.ts';
import { hashOf } from '../../ui/routes.ts';
import type { ViewOptions } from './options.ts';
import type { Source } from './source.ts';

// With more, the sources would push the result out of sight.
const MOST_SHOWN_UNASKED = 6;

interface Props {
  sources: readonly Source[];
  voters: number[];
  options: ViewOptions;
  onChoose(changed: Partial<MergeChoices>): void;
}

function Factor(props: { text: string; label: string; value?: number; onChange(value: number): void }): JSX.Element {
  return (
    <label class="choice">
      <span class="muted">{props.text}</span>
      <input
        type="number"
        min={0}
        step="any"
        required
        aria-label={props.label}
        defaultValue={String(props.value)}
        onInput={({ currentTarget: input }) => input.validity.valid && props.onChange(input.valueAsNumber)}
        onChange={({ currentTarget }) => currentTarget.reportValidity()}
      />
    </label>
  );
}

/** The sources, each with its weight in a ranking or its multiplier in a shopping list. */
export function Sources({ sources, voters, options: { layout, weights, multipliers }, onChoose }: Props): JSX.Element {
  const isRanking = layout === 'ranking';
  const copies = isRanking ? voters.filter((voter, at) => voter !== at).length : 0;
  const binned = sources.filter(({ isBinned }) => isBinned).length;
  function card({ id, list, label, isRanked, isBinned }: Source, at: number): JSX.Element {
    const voter = isRanking && voters[at] !== at ? sources[voters[at] ?? at] : undefined;
    const warning = isBinned ? t('sourceInBin') : voter && t('votesWith', { list: voter.label });
    const facts = [
      quotable(titleOf(list)).startsWith(label) ? siteOf(list.link) : label,
      plural('lineCount', list.lines.length),
      isRanking && !isRanked && t('withoutRanks'),
    ];
    return (
      <li key={at} class="card">
        <a class="clipped" href={hashOf({ view: 'list', id })}>
          <ListTitle list={list} />
        </a>
        {!isBinned && isRanking && (
          <Factor
            text={t('weight')}
            label={t('weightOf', { list: label })}
            value={weights[at]}
            onChange={(weight) => onChoose({ weights: weights.with(at, weight) })}
          />
        )}
        {!isBinned && layout === 'shopping' && (
          <Factor
            text="×"
            label={t('multiplierOf', { list: label })}
            value={multipliers[at]}
            onChange={(times) => onChoose({ multipliers: multipliers.with(at, times) })}
          />
        )}
        <span class={warning ? 'down' : 'clipped muted'}>{warning || facts.filter(Boolean).join(' · ')}</span>
      </li>
    );
  }
  return (
    <details open={sources.length <= MOST_SHOWN_UNASKED}>
      <summary>
        <strong>{t(`sources_${layout}`)}</strong>{' '}
        {copies > 0 && <span class="chip warm">{plural('copyCount', copies)}</span>}{' '}
        {binned > 0 && <span class="chip warm">{plural('binnedSources', binned)}</span>}
      </summary>
      <ul key={layout} class="sources">
        {sources.map(card)}
      </ul>
    </details>
  );
}

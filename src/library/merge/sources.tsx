import type { JSX } from 'preact';
import { isRanked } from '../../analysis/ranks.ts';
import { titleOf } from '../../ui/format.ts';
import { plural, t } from '../../ui/i18n.ts';
import { ListTitle } from '../../ui/list-title.tsx';
import { quotable } from '../../ui/plain-text.ts';
import { hashOf } from '../../ui/routes.ts';
import type { Named } from '../parts/use-lists.ts';

// With more, the sources would push the result out of sight.
const MOST_SHOWN_UNASKED = 6;

interface Props {
  sources: Named[];
  labels: string[];
  voters: number[];
  weights: readonly number[];
  onWeights(weights: number[]): void;
}

export function Sources({ sources, labels, voters, weights, onWeights }: Props): JSX.Element {
  const copies = voters.filter((voter, at) => voter !== at).length;
  return (
    <details open={sources.length <= MOST_SHOWN_UNASKED}>
      <summary>
        <strong>{t('sourcesAndWeights')}</strong>{' '}
        {copies > 0 && <span class="chip warm">{plural('copyCount', copies)}</span>}
      </summary>
      <ul class="sources">
        {sources.map(({ id, list }, at) => {
          const voter = voters[at] ?? at;
          const facts = [
            labels[at] !== quotable(titleOf(list)) && labels[at],
            plural('lineCount', list.lines.length),
            !isRanked(list.lines) && t('withoutRanks'),
          ];
          return (
            <li key={at} class="card">
              <a class="clipped" href={hashOf({ view: 'list', id })}>
                <ListTitle list={list} />
              </a>
              <label class="choice">
                <span class="muted">{t('weight')}</span>
                <input
                  type="number"
                  min={0}
                  step="any"
                  required
                  aria-label={t('weightOf', { list: labels[at] ?? '' })}
                  defaultValue={String(weights[at])}
                  onInput={({ currentTarget: input }) =>
                    input.validity.valid && onWeights(weights.with(at, input.valueAsNumber))
                  }
                  onChange={({ currentTarget }) => currentTarget.reportValidity()}
                />
              </label>
              <span class={voter === at ? 'clipped muted' : 'down'}>
                {voter === at ? facts.filter(Boolean).join(' · ') : t('votesWith', { list: labels[voter] ?? '' })}
              </span>
            </li>
          );
        })}
      </ul>
    </details>
  );
}

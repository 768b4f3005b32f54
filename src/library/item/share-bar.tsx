import type { JSX } from 'preact';
import { t } from '../../ui/i18n.ts';

/** "in 17 of 25 lists", in words and as a bar. */
export function ShareBar({ mentions, counted }: { mentions: number; counted: number }): JSX.Element {
  return (
    <span class="share-bar" style={{ '--share': mentions / counted }}>
      {t('inSomeLists', { mentions, counted })}
    </span>
  );
}

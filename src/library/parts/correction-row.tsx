import type { ComponentChildren, JSX } from 'preact';
import type { Correction } from '../../list/model.ts';
import type { StoredCorrection } from '../../storage/corrections.ts';
import { forgetJob, quotedLines } from '../../ui/correcting.ts';
import { t } from '../../ui/i18n.ts';
import { singlePress } from '../../ui/single-press.ts';
import { useLibrary } from '../shell/library.ts';

interface Props {
  correction: Correction;
  copies: StoredCorrection[];
  children?: ComponentChildren;
}

/** A correction in words, with the way to take it back. */
export function CorrectionRow({ correction, copies, children }: Props): JSX.Element {
  const { store, perform } = useLibrary();
  const text = t(correction.same ? 'areSame' : 'areNotSame', quotedLines(correction));
  return (
    <li class="row">
      {text}
      <span class="row push">
        {children}
        <button
          type="button"
          class="quiet"
          aria-label={t('forgetCorrection', { correction: text })}
          onClick={singlePress(() => perform(forgetJob(store, copies)))}
        >
          {t('forget')}
        </button>
      </span>
    </li>
  );
}

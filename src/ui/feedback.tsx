import type { ComponentChildren, JSX } from 'preact';
import type { Progress } from '../list/progress.ts';
import { formatPercent } from './format.ts';
import { describeError, t } from './i18n.ts';
import { Icon, type IconName } from './icon.tsx';
import type { Work } from './use-work.ts';

export function ErrorNotice({ error }: { error: unknown }): JSX.Element {
  return (
    <p class="notice error" role="alert">
      {describeError(error)}
    </p>
  );
}

export function EmptyState(props: {
  icon: IconName;
  title: string;
  text: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="empty">
      <Icon name={props.icon} />
      <strong>{props.title}</strong>
      <p>{props.text}</p>
      {props.children}
    </div>
  );
}

export function ProgressBar(props: { label: string; progress?: Progress; onCancel?(): void }): JSX.Element {
  const share = props.progress?.total ? props.progress.done / props.progress.total : undefined;
  return (
    <div class="progress">
      <span class="row">
        <span role="status">{props.label}</span>
        {share !== undefined && <span class="muted push">{formatPercent(share)}</span>}
      </span>
      {props.onCancel && (
        <button type="button" onClick={props.onCancel}>
          {t('cancel')}
        </button>
      )}
      <progress aria-label={props.label} {...(share !== undefined && { value: share })} />
    </div>
  );
}

/** What to show of work that has no result yet. Work that reports no progress is too quick to need a bar. */
export function WorkStatus({ work, label }: { work: Work<unknown>; label: string }): JSX.Element | null {
  if (work.status === 'failed') return <ErrorNotice error={work.error} />;
  if (work.status === 'cancelled') {
    return (
      <p class="row">
        <span role="status">{t('cancelled')}</span>
        <button type="button" onClick={work.restart}>
          {t('startAgain')}
        </button>
      </p>
    );
  }
  if (work.status === 'done' || !work.progress) return null;
  return <ProgressBar label={label} progress={work.progress} onCancel={work.cancel} />;
}

import type { JSX } from 'preact';
import { importLists } from '../../storage/import.ts';
import { plural, t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Job } from '../../ui/jobs.tsx';
import { hashOf } from '../../ui/routes.ts';
import { useLibrary } from '../shell/library.ts';
import { sampleLists } from './samples.ts';

const STEPS = [
  ['save', 'bookmark'],
  ['match', 'compare'],
  ['export', 'download'],
] as const;

export function Welcome(): JSX.Element {
  const { store, perform } = useLibrary();
  const addSamples: Job = async () => {
    const { added, updated } = await importLists(store, sampleLists());
    return plural('samplesAdded', added + updated);
  };
  return (
    <section class="stack welcome">
      <h2>{t('welcomeTitle')}</h2>
      <ol class="columns">
        {STEPS.map(([step, icon]) => (
          <li key={step} class="card panel stack">
            <Icon name={icon} />
            <h3>{t(`step_${step}`)}</h3>
            <p class="muted">{t(`stepText_${step}`)}</p>
          </li>
        ))}
      </ol>
      <p class="muted">{t('welcomePrivacy')}</p>
      <div class="row">
        <button type="button" class="primary" onClick={() => perform(addSamples)}>
          {t('addSamples')}
        </button>
        <a class="button" href={hashOf({ view: 'import' })}>
          <Icon name="upload" /> {t('importFiles')}
        </a>
      </div>
    </section>
  );
}

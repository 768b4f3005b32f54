import type { JSX } from 'preact';
import { ListkinError } from '../../list/error.ts';
import { EmptyState, ErrorNotice } from '../../ui/feedback.tsx';
import { formatNumber } from '../../ui/format.ts';
import { describeError, plural, t } from '../../ui/i18n.ts';
import { hashOf } from '../../ui/routes.ts';
import { Text, WebLink } from '../../ui/text.tsx';
import { Heading } from '../parts/heading.tsx';
import { useLibrary } from '../shell/library.ts';
import { askForAccess } from '../web/host-access.ts';
import { CrawlChart } from './crawl-chart.tsx';
import type { CrawlRecord } from './crawl-record.ts';
import { discardCrawl, pauseCrawl, resumeCrawl, stopCrawl, useCrawl } from './crawl-session.ts';
import { FindList } from './find-list.tsx';
import './find.css';

const MORE_PAGES = 100;

function Controls({
  record: { order, progress },
  isRunning,
}: {
  record: CrawlRecord;
  isRunning: boolean;
}): JSX.Element {
  const { store, perform } = useLibrary();
  const act = (work: () => Promise<void>) => (): Promise<boolean> => perform(() => work().then(() => undefined));
  // Access may have been taken back since the crawl began.
  const resume = (morePages = 0) =>
    act(() => askForAccess(order.sameSite ? order.seeds : 'everySite').then(() => resumeCrawl(store, morePages)));
  if (!progress.ending) {
    return (
      <>
        <button type="button" class="primary" onClick={isRunning ? act(pauseCrawl) : resume()}>
          {t(isRunning ? 'pause' : 'resume')}
        </button>
        <button type="button" onClick={act(() => stopCrawl(store))}>
          {t('stopCrawl')}
        </button>
      </>
    );
  }
  return (
    <>
      {progress.ending === 'budget' && (
        <button type="button" class="primary" onClick={resume(MORE_PAGES)}>
          {t('visitMore', { count: MORE_PAGES })}
        </button>
      )}
      {progress.ending === 'troubled' && (
        <button type="button" class="primary" onClick={resume()}>
          {t('resume')}
        </button>
      )}
      <a class="button" href={hashOf({ view: 'find' })}>
        {t('changeSearch')}
      </a>
      <button type="button" class="danger" onClick={act(() => discardCrawl(store))}>
        {t('discardResults')}
      </button>
    </>
  );
}

function Pages({ record: { progress } }: { record: CrawlRecord }): JSX.Element {
  const { keptPages, failures, failureCount } = progress;
  return (
    <>
      {keptPages.length > 0 && (
        <details>
          <summary>{plural('keptPages', keptPages.length)}</summary>
          <ul class="card panel stack">
            {keptPages.map(({ url, title }) => (
              <li key={url}>
                <WebLink href={url}>
                  <Text>{title || url}</Text>
                </WebLink>
              </li>
            ))}
          </ul>
        </details>
      )}
      {failureCount > 0 && (
        <details>
          <summary>{plural('skippedPages', failureCount)}</summary>
          <ul class="card panel stack failures">
            {failures.map(({ url, code, message, details }, at) => (
              <li key={at}>
                <Text most={140}>{url}</Text>
                <p class="muted">{describeError(new ListkinError(code, message, details))}</p>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function Report({ record, isRunning }: { record: CrawlRecord; isRunning: boolean }): JSX.Element {
  const { order, progress, finds } = record;
  const figures = [
    ['pagesVisited', t('ofBudget', { count: progress.kept.length, limit: order.maxPages })],
    ['pagesKept', formatNumber(progress.keptPages.length)],
    ['listsFound', formatNumber(finds.length)],
    ['relevanceThreshold', progress.threshold === undefined ? '–' : formatNumber(progress.threshold, 2)],
  ] as const;
  return (
    <>
      <section class="card panel stack" aria-label={t('crawlProgress')}>
        <p role="status">
          <strong>{t(`crawl_${progress.ending ?? (isRunning ? 'running' : 'paused')}`)}</strong>
        </p>
        <div class="crawl-progress">
          <dl>
            {figures.map(([name, value]) => (
              <div key={name} class={name}>
                <dt class="eyebrow">{t(name)}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <CrawlChart kept={progress.kept} budget={progress.ending ? progress.kept.length : order.maxPages} />
        </div>
        {progress.addedTerms.length > 0 && (
          <p class="muted">
            <Text>{t('addedTerms', { terms: progress.addedTerms.join(', ') })}</Text>
          </p>
        )}
      </section>
      <FindList finds={finds} samples={order.samples} />
      {progress.ending && finds.length === 0 && (
        <EmptyState icon="search" title={t('noFindTitle')} text={t('noFindText')} />
      )}
      <Pages record={record} />
    </>
  );
}

export function CrawlView(): JSX.Element {
  const { record, run, error, isLoaded } = useCrawl(useLibrary().store);
  return (
    <>
      <Heading title={t('crawlTitle')}>{record && <Controls record={record} isRunning={Boolean(run)} />}</Heading>
      {error !== undefined && <ErrorNotice error={error} />}
      {record && <Report record={record} isRunning={Boolean(run)} />}
      {isLoaded && !record && (
        <EmptyState icon="search" title={t('noCrawlTitle')} text={t('noCrawlText')}>
          <a class="button" href={hashOf({ view: 'find' })}>
            {t('find')}
          </a>
        </EmptyState>
      )}
    </>
  );
}

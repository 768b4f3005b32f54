import type { JSX } from 'preact';
import { formatNumber } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';

// Keeps the first few pages from filling the whole height.
const LEAST_HEIGHT = 10;

/** Pages visited and pages kept, as the crawl went on. The nearer the two lines, the better focused it is. */
export function CrawlChart({ kept, budget }: { kept: readonly boolean[]; budget: number }): JSX.Element {
  const [width, height] = [Math.max(budget, kept.length, 1), Math.max(kept.length, LEAST_HEIGHT)];
  const steps = kept.map((isKept) => `l1 ${isKept ? -1 : 0}`).join('');
  const label = t('crawlChart', { visited: kept.length, kept: kept.filter(Boolean).length });
  return (
    <div class="crawl-chart muted" role="img" aria-label={label}>
      <span class="top">{formatNumber(height)}</span>
      <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="visited" d={`M0 ${height}l${kept.length} ${-kept.length}`} />
        <path class="kept-area" d={`M0 ${height}${steps}V${height}z`} />
        <path class="kept" d={`M0 ${height}${steps}`} />
      </svg>
      <span class="origin">0</span>
      <span class="end">{t('chartPages', { count: width })}</span>
    </div>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { UnreadableFrame } from '../detection/frames.ts';
import { siteOf, webUrl } from '../list/address.ts';
import { askPage } from '../messages/ask-page.ts';
import { t } from '../ui/i18n.ts';
import { quotable } from '../ui/plain-text.ts';
import { Text } from '../ui/text.tsx';
import type { ActivePage } from './active-page.ts';

// Looking for frames reads the page a second time, so it waits until the first matches have had their turn.
const AFTER_MATCHES_MS = 600;

async function open(url: string): Promise<void> {
  await browser.tabs.create({ url });
  window.close();
}

/** Names the frames from other sites, which may hold the list that the user sees, and opens one as a page. */
export function UnreadableFrames({ page }: { page: ActivePage }): JSX.Element | null {
  const [frames, setFrames] = useState<UnreadableFrame[]>([]);
  useEffect(() => {
    // A page that has gone since it gave its lists has no frames to name.
    const find = (): Promise<void> => askPage(page.tabId, 'readFrames').then(setFrames, () => undefined);
    const timer = setTimeout(find, page.lists.length > 0 ? AFTER_MATCHES_MS : 0);
    return () => clearTimeout(timer);
  }, [page]);
  const openable = frames.filter(({ url }) => webUrl(url));
  if (openable.length === 0) return null;
  return (
    <section class="stack" aria-labelledby="frames">
      <h2 class="eyebrow" id="frames">
        {t('unreadableFramesTitle')}
      </h2>
      {openable.map(({ url, title }) => (
        <div key={url} class="row frame">
          <span class="clipped">
            <Text most={200}>{title}</Text>
          </span>
          <span class="clipped muted">{siteOf(url)}</span>
          <button
            type="button"
            class="small push"
            aria-label={t('openFrameNamed', { name: quotable(title) || siteOf(url) })}
            onClick={() => open(url)}
          >
            {t('openFrame')}
          </button>
        </div>
      ))}
    </section>
  );
}

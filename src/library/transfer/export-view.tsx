import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../ui/i18n.ts';
import { Icon } from '../../ui/icon.tsx';
import type { RouteOf } from '../../ui/routes.ts';
import { Heading } from '../parts/heading.tsx';
import { useLibrary } from '../shell/library.ts';
import { adjust } from '../shell/router.ts';
import { useExportForm } from './export-form.tsx';
import { savedListsSource } from './export-source.ts';

export function ExportView({ route }: { route: RouteOf<'export'> }): JSX.Element {
  const { store, catalog } = useLibrary();
  const { fields, action, start } = useExportForm(savedListsSource(store), 'xml');
  useEffect(() => {
    if (!route.start) return;
    // The popup handed this export over. Reloading the tab must not repeat it.
    adjust({ view: 'export' });
    start();
  }, [route.start]);
  return (
    <>
      <Heading title={t('export')} />
      <section class="card panel stack narrow">
        <p>{t(catalog.state.liveLists > 0 ? 'exportAll' : 'nothingToExport')}</p>
        {fields}
        <p>
          <button type="button" class="primary" disabled={catalog.state.liveLists === 0} onClick={start}>
            <Icon name="download" /> {action}
          </button>
        </p>
      </section>
    </>
  );
}

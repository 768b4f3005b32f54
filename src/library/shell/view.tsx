import type { JSX } from 'preact';
import type { Route } from '../../ui/routes.ts';
import { ListView } from '../list/list-view.tsx';
import { ListsView } from '../lists/lists-view.tsx';
import { SettingsView } from '../settings/settings-view.tsx';
import { ExportView } from '../transfer/export-view.tsx';
import { ImportView } from '../transfer/import-view.tsx';

export function View({ route }: { route: Route }): JSX.Element {
  switch (route.view) {
    case 'list':
      return <ListView key={route.id} route={route} />;
    case 'import':
      return <ImportView />;
    case 'export':
      return <ExportView route={route} />;
    case 'settings':
      return <SettingsView />;
    case 'bin':
    case 'lists':
      return <ListsView key={route.view} route={route} />;
    default:
      return <ListsView route={{ view: 'lists' }} />;
  }
}

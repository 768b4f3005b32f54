import type { JSX } from 'preact';
import { hashOf, type Route } from '../../ui/routes.ts';
import { CompareView } from '../compare/compare-view.tsx';
import { VersionsView } from '../compare/versions-view.tsx';
import { GroupsView } from '../groups/groups-view.tsx';
import { ListView } from '../list/list-view.tsx';
import { ListsView } from '../lists/lists-view.tsx';
import { MergeView } from '../merge/merge-view.tsx';
import { SettingsView } from '../settings/settings-view.tsx';
import { ExportView } from '../transfer/export-view.tsx';
import { ImportView } from '../transfer/import-view.tsx';

export function View({ route }: { route: Route }): JSX.Element {
  switch (route.view) {
    case 'list':
      return <ListView key={route.id} route={route} />;
    case 'compare':
      return <CompareView key={hashOf(route)} route={route} />;
    case 'versions':
      return <VersionsView key={route.id} route={route} />;
    case 'merge':
      return <MergeView key={route.ids} route={route} />;
    case 'groups':
      return <GroupsView />;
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

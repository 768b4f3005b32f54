import { useEffect, useState } from 'preact/hooks';
import { hashOf, type Route } from '../../ui/routes.ts';

/** A hand-typed address may name no view or lack fields; each view says what it could not find. */
function currentRoute(): Route {
  const [, view = 'lists', query = ''] = /^#\/(\w+)\??(.*)$/.exec(location.hash) ?? [];
  return { ...Object.fromEntries(new URLSearchParams(query)), view } as Route;
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = ({ isTrusted }: Event): void => {
      // Only `adjust` sends an event of its own, and it stays within a view.
      if (isTrusted) scrollTo(0, 0);
      setRoute(currentRoute());
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}

export function go(route: Route): void {
  location.hash = hashOf(route);
}

/** Changes the address without adding a step for Back, as typing in a search box should. */
export function adjust(route: Route): void {
  history.replaceState(null, '', hashOf(route));
  dispatchEvent(new HashChangeEvent('hashchange'));
}

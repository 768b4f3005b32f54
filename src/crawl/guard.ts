import { webUrl } from '../list/address.ts';
import { bareHost, isLocalHost } from './local-hosts.ts';
import { problem } from './problems.ts';

// Enough of a refused address to recognise it: a `data:` one can run to megabytes.
const QUOTED_CHARACTERS = 200;

/** Gives the URL to request, without its fragment, or throws the reason why it may not be requested. */
export type Guard = (address: string, base?: URL) => URL;

// The port counts: starting from one local server does not open the others on that machine.
const serverOf = (url: URL): string => `${bareHost(url)}:${url.port}`;

export function createGuard(startUrls: readonly string[]): Guard {
  const chosen = new Set(startUrls.flatMap((address) => webUrl(address) ?? []).map(serverOf));
  return (address, base) => {
    const url = webUrl(address, base?.href);
    if (!url) throw problem('notWebAddress', { url: address.slice(0, QUOTED_CHARACTERS) });
    if (url.username || url.password) throw problem('addressHasPassword', { host: url.host });
    if (isLocalHost(url) && !chosen.has(serverOf(url))) throw problem('privateAddress', { host: url.host });
    url.hash = '';
    return url;
  };
}

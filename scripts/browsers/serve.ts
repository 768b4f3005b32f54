import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';

/** By path, with or without a query. A string is served as HTML unless the path's extension says otherwise. */
export type Routes = Record<string, string | RequestListener>;

export interface Site {
  origin: string;
  port: number;
  /** The object passed to `serve`: changing it changes what is served. */
  routes: Routes;
  /** The path and query of each request, in order. */
  requests: string[];
  close(): Promise<void>;
}

const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};

/** Serves the routes on a free loopback port. */
export async function serve(routes: Routes): Promise<Site> {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const target = request.url ?? '/';
    const path = target.replace(/\?.*/, '');
    const route = routes[target] ?? routes[path];
    requests.push(target);
    if (typeof route === 'function') return route(request, response);
    response.writeHead(route === undefined ? 404 : 200, {
      'content-type': `${CONTENT_TYPES[extname(path)] ?? 'text/html'}; charset=utf-8`,
      'cache-control': 'no-store',
    });
    response.end(route ?? 'Not found');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  async function close(): Promise<void> {
    server.close();
    server.closeAllConnections();
    await once(server, 'close');
  }
  return { origin: `http://127.0.0.1:${port}`, port, routes, requests, close };
}

import { readFile } from 'node:fs/promises';
import type { RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { headersFor, shellFor } from '../../web/headers.ts';
import { withCompression } from './with-compression.ts';

/** Serves a built site as its host would: files, then an area's shell, then the 404 page. */
export function staticPages(folder: string): RequestListener {
  const files = sirv(folder, { dev: true, etag: true });

  async function fallBack(response: ServerResponse, path: string): Promise<void> {
    const shell = shellFor(path);
    const page = await readFile(join(folder, shell?.file ?? '404.html'));
    if (!shell) response.setHeader('Cache-Control', 'no-cache');
    response.writeHead(shell ? 200 : 404, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
  }

  return withCompression((request, response) => {
    const [path = '/'] = (request.url ?? '/').split('?');
    response.setHeaders(new Headers(headersFor(path)));
    const notAFile = (): void => void fallBack(response, path).catch(() => response.destroy());
    // A leading dot marks the build's own files, and no file's name holds a NUL.
    if (/\/(\.|%2e)|%00/i.test(path)) notAFile();
    else files(request, response, notAFile);
  });
}

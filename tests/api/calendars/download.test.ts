import { afterAll, expect, test } from 'vitest';
import { listen } from '../../../local/listen.ts';
import { download } from '../../../supabase/functions/_shared/modules/calendars/index.ts';

let strayVisits = 0;
const unlisted = await listen((_, response) => {
  strayVisits += 1;
  response.end('BEGIN:VCALENDAR');
});
const listed = await listen(({ url }, response) => {
  const location = { '/moved': '/calendar', '/away': unlisted.url, '/round': '/round' }[url ?? ''];
  if (location) response.writeHead(302, { location }).end();
  else if (url === '/calendar') response.end('BEGIN:VCALENDAR');
  else if (url === '/slow') response.write('BEGIN:');
  else if (url === '/large') response.writeHead(200).end('x'.repeat(1024 * 1024 + 1));
  else response.writeHead(url === '/broken' ? 503 : 404).end();
});
afterAll(() => Promise.all([listed.close(), unlisted.close()]));

const get = (path: string) =>
  download(
    { url: listed.url + path, name: 'The site' },
    { fetch, others: [`${listed.url}/`], limitMs: path === '/slow' ? 200 : 20_000 },
  );

test('a redirect within the list is followed', async () => {
  expect(await get('/moved')).toEqual({ value: 'BEGIN:VCALENDAR' });
});

test.each([
  ['/away', 'a site that we do not read'],
  ['/round', 'on and on'],
  ['/slow', 'took too long'],
  ['/large', 'over 1 MB'],
  ['/gone', 'no longer knows that address'],
  ['/broken', 'an error (503)'],
])('%s is a problem that names its cause', async (path, cause) => {
  expect((await get(path)).problem).toContain(cause);
  expect(strayVisits).toBe(0);
});

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { readIfPresent } from './json-file.ts';
import { LOOPBACK } from './listen.ts';

export const CALENDARS_PATH = '/_local/calendars/';

/** Where the stand-in's calendars are. A function may reach this host, but not `localhost`. */
export function calendarsUrl(siteUrl: string): string {
  return `http://${LOOPBACK}:${new URL(siteUrl).port}${CALENDARS_PATH}`;
}

/** Stands in for the booking sites: it serves whatever was last put under a name. */
export function createCalendars(dataDir: string, siteUrl: string): Pick<Hono, 'fetch'> {
  const folder = join(dataDir, 'calendars');
  const fileOf = (name: string): string => join(folder, `${encodeURIComponent(name)}.ics`);
  return new Hono()
    .put(`${CALENDARS_PATH}:name`, async (c) => {
      const name = c.req.param('name');
      await mkdir(folder, { recursive: true });
      await writeFile(fileOf(name), new Uint8Array(await c.req.arrayBuffer()));
      return c.json({ url: calendarsUrl(siteUrl) + encodeURIComponent(name) });
    })
    .get(`${CALENDARS_PATH}:name`, async (c) => {
      const text = await readIfPresent(fileOf(c.req.param('name')));
      if (text === undefined) return c.notFound();
      return c.body(text, 200, { 'Content-Type': 'text/calendar; charset=utf-8' });
    });
}

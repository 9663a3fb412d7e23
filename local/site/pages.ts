import { watch } from 'node:fs';
import type { RequestListener, Server } from 'node:http';
import type { Runtime } from '../functions/runtime.ts';
import { inProject } from '../project.ts';
import { prepareSite, runWebBuild } from './build-site.ts';
import { staticPages } from './static-pages.ts';

export interface Pages {
  listener: RequestListener;
  close?: () => Promise<void>;
}

export async function builtPages(folder: string): Promise<Pages> {
  await prepareSite(folder);
  return { listener: staticPages(folder) };
}

/** Writes the public pages from the API's content. */
export function prerender(OUT_DIR: string, SITE_URL: string, API_URL: string): Promise<void> {
  return runWebBuild({ OUT_DIR, SITE_URL, API_URL }, ['--pages-only']);
}

/** Vite's development server for the pages, and fresh functions after each edit. */
export async function hotPages(server: Server, runtime: Runtime): Promise<Pages> {
  const { createServer } = await import('vite');
  const vite = await createServer({
    configFile: inProject('web/vite.config.ts'),
    server: { middlewareMode: true, ws: { server } },
  });
  const watcher = watch(inProject('supabase/functions'), { recursive: true }, () => {
    void runtime.unload();
  });
  return {
    listener: vite.middlewares,
    close() {
      watcher.close();
      return vite.close();
    },
  };
}

export const noPages: Pages = {
  listener: (_, response) => void response.writeHead(404).end('This stack runs with PAGES=0.'),
};

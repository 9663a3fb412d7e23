import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Manifest } from 'vite';
import { SHELLS } from '../headers.ts';
import { buildFiles } from './build-files.ts';
import { fontPreloads, scriptPreloads } from './preloads.ts';
import { renderPage, type RenderedPage, type Renderer } from './render-page.ts';
import { addressTags, localBusiness, NOINDEX, robots, sitemap } from './search-engines.ts';

const PUBLIC_PAGES = ['/', '/terms-of-service', '/privacy'];

export interface PageOptions {
  outDir: string;
  siteUrl: string;
  /** Where `/api` is served. Without it, pages hold placeholders that the browser fills. */
  apiUrl?: string;
}

/** With every `<` escaped, no text from a review or the office can close the element. */
function jsonScript(attributes: string, value: object): string {
  return `<script ${attributes}>${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
}

export async function writePages({ outDir, siteUrl, apiUrl }: PageOptions): Promise<void> {
  const files = buildFiles(outDir);
  const template = await readFile(files.template, 'utf8');
  const manifest: Manifest = JSON.parse(await readFile(files.manifest, 'utf8'));
  const renderer: Renderer = await import(pathToFileURL(files.renderer).href);

  const html = (head: string, page?: RenderedPage): string => {
    const slots: Record<string, string | undefined> = {
      head: (page?.head ?? '') + fontPreloads(manifest) + head,
      page: page?.body,
      data: page && jsonScript('id="snapshot" type="application/json"', page.snapshot),
    };
    return template.replace(/<!--(head|page|data)-->/g, (_, slot: string) => slots[slot] ?? '');
  };

  const written = new Map([
    ...SHELLS.map(
      ({ file, modules }) => [file, html(NOINDEX + scriptPreloads(manifest, modules))] as const,
    ),
    ['404.html', html(NOINDEX, await renderPage(renderer, '/404', apiUrl))],
    ['sitemap.xml', sitemap(siteUrl, PUBLIC_PAGES)],
    ['robots.txt', robots(siteUrl)],
  ]);
  for (const path of PUBLIC_PAGES) {
    const page = await renderPage(renderer, path, apiUrl);
    const business =
      path === '/'
        ? jsonScript('type="application/ld+json"', localBusiness(siteUrl, page.snapshot))
        : '';
    written.set(join(path, 'index.html'), html(addressTags(siteUrl, path) + business, page));
  }

  for (const [name, text] of written) {
    await mkdir(dirname(join(outDir, name)), { recursive: true });
    await writeFile(join(outDir, name), text);
  }
}

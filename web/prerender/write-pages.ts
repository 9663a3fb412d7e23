import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Manifest } from 'vite';
import { SHELLS } from '../headers.ts';
import { getSite } from '../../supabase/functions/_shared/contract/site/site.ts';
import { brandedTemplate, brandFiles } from './brand.ts';
import { buildFiles } from './build-files.ts';
import { driverWorker } from './driver-worker.ts';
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
  const manifest: Manifest = JSON.parse(await readFile(files.manifest, 'utf8'));
  const renderer: Renderer = await import(pathToFileURL(files.renderer).href);
  const notFound = await renderPage(renderer, '/404', apiUrl);
  const brand = getSite.response.optional().parse(notFound.snapshot[getSite.path])?.brand;
  const template = brandedTemplate(await readFile(files.template, 'utf8'), brand);
  const home = await renderPage(renderer, '/', apiUrl);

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
    ...(await brandFiles(brand)),
    ['404.html', html(NOINDEX, notFound)],
    ['sitemap.xml', sitemap(siteUrl, PUBLIC_PAGES)],
    ['robots.txt', robots(siteUrl)],
  ]);
  for (const path of PUBLIC_PAGES) {
    const page = path === '/' ? home : await renderPage(renderer, path, apiUrl);
    const business =
      path === '/'
        ? jsonScript('type="application/ld+json"', localBusiness(siteUrl, page.snapshot))
        : '';
    written.set(
      join(path, 'index.html'),
      html(addressTags(siteUrl, path, home.snapshot) + business, page),
    );
  }
  written.set('driver-worker.js', await driverWorker(outDir, written, brand));

  for (const [name, text] of written) {
    await mkdir(dirname(join(outDir, name)), { recursive: true });
    // The folder may be being served, and nobody must be sent half a page.
    const draft = join(outDir, `.${process.pid}.draft`);
    await writeFile(draft, text);
    await rename(draft, join(outDir, name));
  }
}

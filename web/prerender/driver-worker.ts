import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { InlineConfig, Manifest } from 'vite';
import { shellFor } from '../headers.ts';
import type { Brand } from '../../supabase/functions/_shared/contract/site/brand.ts';
import { iconsOf } from '../../supabase/functions/_shared/domain/brand.ts';
import { accentSheet } from './brand.ts';
import { buildFiles } from './build-files.ts';
import { chunksOf, scriptsOf } from './preloads.ts';

/** Every script that the driver's page loads, also on demand. What they import comes with them. */
const SCRIPTS = [
  'index.html',
  ...scriptsOf(shellFor('/driver')?.modules ?? []),
  'src/ui/toast-view.tsx',
];
const UNHASHED = ['favicon.svg', 'icons/driver-192.png'];
const OTHER_ALPHABETS = /-(latin-ext|vietnamese)-/;

function filesOf(manifest: Manifest, names: string[]): string[] {
  return chunksOf(manifest, names).flatMap(({ file, css = [], assets = [] }) => [
    file,
    ...css,
    ...assets,
  ]);
}

const digest = (content: Buffer | string): string =>
  createHash('sha256').update(content).digest('hex');

/** The service worker's build. It lists the site's files, so it comes after theirs. */
export async function driverWorkerBuild(outDir: string): Promise<InlineConfig> {
  const paths = buildFiles(outDir);
  const manifest: Manifest = JSON.parse(await readFile(paths.manifest, 'utf8'));
  const hashed = new Set(filesOf(manifest, SCRIPTS).filter((file) => !OTHER_ALPHABETS.test(file)));
  const files = [
    ...[...hashed].map((file) => ({ url: `/${file}`, revision: null })),
    ...(await Promise.all(
      UNHASHED.map(async (file) => ({
        url: `/${file}`,
        revision: digest(await readFile(join(outDir, file))),
      })),
    )),
  ];

  return {
    define: { 'process.env.NODE_ENV': '"production"', DRIVER_FILES: JSON.stringify(files) },
    build: {
      outDir: dirname(paths.worker),
      emptyOutDir: false,
      manifest: false,
      copyPublicDir: false,
      lib: {
        entry: 'src/app/driver-worker.ts',
        name: 'driverWorker',
        formats: ['iife'],
        fileName: () => basename(paths.worker),
      },
    },
  };
}

/** The bundled worker, told of the files that were written with the pages and follow the brand. */
export async function driverWorker(
  outDir: string,
  written: Map<string, string>,
  brand: Brand | undefined,
): Promise<string> {
  const revisionOf = (name: string): string => digest(written.get(name) ?? '');
  const sheet = accentSheet(brand);
  const icons = brand?.logo ? Object.values(iconsOf(brand.logo)) : [];
  const files = [
    { url: '/driver', revision: revisionOf(shellFor('/driver')?.file ?? '') },
    { url: '/driver.webmanifest', revision: revisionOf('driver.webmanifest') },
    ...[...(sheet ? [`/${sheet}`] : []), ...icons].map((url) => ({ url, revision: null })),
  ];
  const bundled = await readFile(buildFiles(outDir).worker, 'utf8');
  return `const BRANDED_FILES = ${JSON.stringify(files)};\n${bundled}`;
}

import { rename } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { build, mergeConfig } from 'vite';
import config from '../vite.config.ts';
import { buildFiles } from './build-files.ts';
import { CHUNKS } from './chunks.ts';
import { driverWorkerBuild } from './driver-worker.ts';

/** Bundles the browser's code, the driver's service worker, and a self-contained renderer of the public pages. */
export async function bundle(outDir: string): Promise<void> {
  const { template, renderer } = buildFiles(outDir);
  // A test runner sets its own value, which would bundle React's development build.
  process.env.NODE_ENV = 'production';
  const shared = { ...config, configFile: false, logLevel: 'warn' };

  await build(
    mergeConfig(shared, {
      build: { outDir, rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } } },
    }),
  );
  await rename(join(outDir, 'index.html'), template);
  await build(mergeConfig(shared, await driverWorkerBuild(outDir)));
  await build(
    mergeConfig(shared, {
      define: { 'process.env.NODE_ENV': '"production"' },
      ssr: { noExternal: true },
      build: {
        ssr: 'src/app/render.tsx',
        outDir: dirname(renderer),
        manifest: false,
        copyPublicDir: false,
        rolldownOptions: {
          output: { entryFileNames: basename(renderer), chunkFileNames: '[name]-[hash].mjs' },
        },
      },
    }),
  );
}

import { join } from 'node:path';

/** What bundling leaves for `writePages`, beside Vite's manifest. No host needs to serve it. */
export function buildFiles(
  outDir: string,
): Record<'manifest' | 'template' | 'renderer' | 'worker', string> {
  return {
    manifest: join(outDir, '.vite/manifest.json'),
    template: join(outDir, '.vite/template.html'),
    worker: join(outDir, '.vite/driver-worker.js'),
    renderer: join(outDir, '.vite/renderer/render.mjs'),
  };
}

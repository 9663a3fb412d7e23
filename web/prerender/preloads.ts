import { parse } from 'node:path';
import type { Manifest, ManifestChunk } from 'vite';
import type { Shell } from '../headers.ts';

const FIRST_FONTS = /(?:fraunces-headings|figtree-latin-wght-normal)\.woff2$/;

export function fontPreloads(manifest: Manifest): string {
  return Object.entries(manifest)
    .filter(([source]) => FIRST_FONTS.test(source))
    .map(([, { file }]) => `<link rel="preload" href="/${file}" as="font" crossorigin/>`)
    .join('');
}

/** One that is both loaded on demand and imported by another is listed by its name alone. */
function findChunk(manifest: Manifest, source: string): ManifestChunk {
  const chunk =
    manifest[source] ?? Object.values(manifest).find(({ name }) => name === parse(source).name);
  if (!chunk) throw new Error(`A page needs ${source}, which the build did not make.`);
  return chunk;
}

/** The named chunks and all that they import, each once, and each after what it needs. */
export function chunksOf(
  manifest: Manifest,
  sources: string[],
  seen = new Set<ManifestChunk>(),
): ManifestChunk[] {
  return sources.flatMap((source) => {
    const chunk = findChunk(manifest, source);
    if (seen.has(chunk)) return [];
    seen.add(chunk);
    return [...chunksOf(manifest, chunk.imports ?? [], seen), chunk];
  });
}

/** The scripts that open a shell's pages, in the order in which they run. */
export function scriptsOf([reads, ...code]: Shell['modules']): string[] {
  return [
    'src/app/read-first.ts',
    `src/pages/${reads}`,
    'src/app/start.tsx',
    'src/app/routed-pages.tsx',
    ...code.map((name) => `src/pages/${name}`),
  ];
}

/** A shell shows nothing without its scripts, so it asks for them all in one round trip. */
export function scriptPreloads(manifest: Manifest, modules: Shell['modules']): string {
  return chunksOf(manifest, scriptsOf(modules))
    .map(({ file }) => `<link rel="modulepreload" href="/${file}"/>`)
    .join('');
}

import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { entryOf, FUNCTION_NAMES } from '../local/functions/deno.ts';
import { inProject } from '../local/project.ts';
import manifest from '../package.json' with { type: 'json' };

// Here packages come from node_modules, so nothing else would notice a map that `supabase start` cannot use.
test.each(FUNCTION_NAMES)('the import map of %s has each package that it loads', async (name) => {
  const { metafile } = await build({
    entryPoints: [entryOf(name)],
    bundle: true,
    format: 'esm',
    packages: 'external',
    metafile: true,
    write: false,
  });
  const packages = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, path }) => external && !/^(node:|\.)/.test(path))
    .map(({ path }) => /^(@[^/]+\/)?[^/]+/.exec(path)![0]);

  const map = JSON.parse(await readFile(inProject(`supabase/functions/${name}/deno.json`), 'utf8'));
  expect(map.imports).toMatchObject(
    Object.fromEntries(
      packages.map((each) => [each, `npm:${each}@${manifest.dependencies[each]}`]),
    ),
  );
});

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export function readManifest(folder) {
  const path = join(folder, 'package.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

function isInstalled(root) {
  const { dependencies, devDependencies } = readManifest(root);
  // npm writes this file last, so an interrupted install lacks it.
  return (
    existsSync(join(root, 'node_modules/.package-lock.json')) &&
    Object.entries({ ...dependencies, ...devDependencies }).every(
      // An alias is written npm:name@version.
      ([name, wanted]) =>
        readManifest(join(root, 'node_modules', name))?.version === wanted.split('@').at(-1),
    )
  );
}

export function installMissing(root) {
  if (isInstalled(root)) return;
  console.log('Installing packages…');
  const { status } = spawnSync('npm install --no-save --include=dev --no-audit --no-fund', {
    cwd: root,
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

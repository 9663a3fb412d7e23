import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Migration } from '../../local/database/migration-files.ts';
import { inProject } from '../../local/project.ts';
import { Refusal } from '../../local/refusal.ts';

const CHECKSUMS = 'supabase/released-migrations.sha256';

/** Each released migration's checksum, by file name. The list is as `sha256sum` prints it. */
export async function readReleased(): Promise<Map<string, string>> {
  const lines = (await readFile(inProject(CHECKSUMS), 'utf8')).trim().split(/\r?\n/);
  return new Map(lines.map((line) => [basename(line.slice(66)), line.slice(0, 64)]));
}

/** A database that has run a migration never runs it again, so an edit would reach only new ones. */
export async function checkReleased(migrations: Migration[]): Promise<void> {
  const released = await readReleased();
  const paths = new Map(migrations.map(({ path }) => [basename(path), path]));
  const faults: string[] = [];

  for (const [file, checksum] of released) {
    const path = paths.get(file);
    if (!path) faults.push(`${file} is released, and is gone. Put it back.`);
    else if (
      createHash('sha256')
        .update(await readFile(path))
        .digest('hex') !== checksum
    ) {
      faults.push(`${file} is released, and was edited. Put it back, and add a new migration.`);
    }
  }
  const last = [...released.keys()].sort().at(-1) ?? '';
  for (const file of paths.keys()) {
    if (file < last && !released.has(file)) {
      faults.push(`${file} is new, but comes before the released ${last}. Give it a later number.`);
    }
  }
  if (faults.length > 0) throw new Refusal(faults.join('\n'));
}

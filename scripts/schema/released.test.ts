import { appendFile, cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { listMigrations } from '../../local/database/migration-files.ts';
import { inProject } from '../../local/project.ts';
import { checkReleased } from './released.ts';

const CLOCK = '20261201000200_clock.sql';
let folder: string;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'migrations-'));
  await cp(inProject('supabase/migrations'), folder, { recursive: true });
});
afterEach(() => rm(folder, { recursive: true }));

const check = async () => checkReleased(await listMigrations(folder));

test('a migration may follow the released ones', async () => {
  await writeFile(join(folder, '20991231000000_next.sql'), '');
  await expect(check()).resolves.toBeUndefined();
});

test('a released migration may not be edited', async () => {
  await appendFile(join(folder, CLOCK), '-- A remark.\n');
  await expect(check()).rejects.toThrow(`${CLOCK} is released, and was edited`);
});

test('a released migration may not be removed', async () => {
  await rm(join(folder, CLOCK));
  await expect(check()).rejects.toThrow(`${CLOCK} is released, and is gone`);
});

test('a migration may not be slipped in among the released ones', async () => {
  await writeFile(join(folder, '20261201000250_between.sql'), '');
  await expect(check()).rejects.toThrow('20261201000250_between.sql is new, but comes before');
});

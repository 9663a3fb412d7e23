import { mkdtemp, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listMigrations } from '../../local/database/migration-files.ts';
import { findDifferences } from '../../scripts/schema/compare.ts';
import { withDatabases } from '../../scripts/schema/databases.ts';
import { splitStatements } from '../../scripts/schema/statements.ts';
import { writeMigration } from '../../scripts/schema/write-migration.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { serverUrl } from './server.ts';

const scratch = await scratchFolder();

const BINS = `
create table public.bins (
  id int primary key,
  color text
);
alter table public.bins enable row level security;
create policy "Seen" on public.bins for select to authenticated using (id > 0);
grant select, update (color) on public.bins to authenticated;
comment on table public.bins is 'Bins.';
create function public.touch() returns trigger language plpgsql as $$ begin return new; end $$;
revoke all on function public.touch from public;
create trigger touch before update on public.bins for each row execute function public.touch();
`;
const WITH_SIZE = BINS.replace('  color', '  size int,\n  color');
const ADD_SIZE = 'alter table public.bins add column size int;';

async function migrationsFolder(...scripts: string[]) {
  const folder = await mkdtemp(join(scratch, 'migrations-'));
  for (const [index, script] of scripts.entries()) {
    await writeFile(join(folder, `2020010100000${index}_step${index + 1}.sql`), script);
  }
  return folder;
}

async function differences(schema: string, ...scripts: string[]) {
  const migrations = await listMigrations(await migrationsFolder(...scripts));
  const schemas = splitStatements('bins.sql', schema);
  return (await withDatabases(serverUrl(), { migrations, schemas }, findDifferences)).join('\n');
}

const draft = (folder: string, name: string, schema: string) =>
  writeMigration(serverUrl(), { folder, name, schemas: splitStatements('bins.sql', schema) });

describe('the check', () => {
  test('minds neither the order of statements nor that of columns', async () => {
    const reversed = splitStatements('', WITH_SIZE)
      .map(({ text }) => text)
      .reverse();
    expect(await differences(reversed.join(';\n'), BINS, ADD_SIZE)).toBe('');
  });

  test('finds a column that is only in the schemas', async () => {
    expect(await differences(WITH_SIZE, BINS)).toMatch(/bins.*\n +schemas: +size integer$/);
  });

  test('finds a column that is only in a migration', async () => {
    expect(await differences(BINS, BINS, ADD_SIZE)).toMatch(/bins.*\n +migrations: size integer$/);
  });

  test('finds a changed body, grant, revoke, policy, comment, trigger and bucket', async () => {
    const changed = BINS.replace('return new', 'return old')
      .replace('update (color)', 'update (id)')
      .replace(/revoke.*/, `insert into storage.buckets (id, name) values ('lids', 'lids');`)
      .replace('id > 0', 'true')
      .replace('Bins.', 'Cans.')
      .replace('before update', 'after update');
    expect((await differences(changed, BINS)).match(/^\w+ \w+/gm)?.sort()).toEqual([
      ...['ACL COLUMN', 'ACL COLUMN', 'ACL FUNCTION', 'BUCKET lids', 'COMMENT TABLE'],
      ...['FUNCTION touch', 'POLICY bins', 'TRIGGER bins'],
    ]);
  });

  test('names the line of a mistake, and not all that it holds up', async () => {
    await expect(differences(BINS.replace('color text', 'color txet'), BINS)).rejects.toThrow(
      /^bins.sql:2: type "txet" does not exist$/,
    );
  });
});

describe('a draft', () => {
  test('gives each definition as it is written, in an order that runs', async () => {
    const lids = `-- One for each bin.
create table public.lids (
  bin_id int primary key references public.bins (id),
  size int not null default public.usual_size()
);`;
    const usualSize = `create function public.usual_size() returns int
language sql stable
return (select max(size) from public.bins);`;
    const rights = 'revoke all on function public.touch, public.usual_size from public;';
    const schema = [lids, WITH_SIZE.replace('return new', 'return old'), usualSize, rights];

    const path = await draft(await migrationsFolder(BINS), 'lids', schema.join('\n'));

    const script = await readFile(path!, 'utf8');
    expect(script).toContain('alter table public.bins\n  add column size integer;');
    expect(script).toContain('create or replace function public.touch() returns trigger language');
    expect(script).toContain(
      `${usualSize}\n\nrevoke all on function public.usual_size from public;\n\n${lids}`,
    );
  });

  test('made again keeps what was written by hand, and moves behind later migrations', async () => {
    const rename = 'alter table public.bins rename color to shade;';
    const folder = await migrationsFolder(BINS, rename, ADD_SIZE);
    const schema = WITH_SIZE.replaceAll('color', 'shade');

    await draft(folder, 'step2', schema.replace('Bins.', 'Cans.'));
    const path = await draft(folder, 'step2', schema.replace('Bins.', 'Drums.'));

    expect((await listMigrations(folder)).map(({ name }) => name)).toEqual([
      'step1',
      'step3',
      'step2',
    ]);
    expect(
      splitStatements('', await readFile(path!, 'utf8')).map(({ code }) => `${code};`),
    ).toEqual([rename, `comment on table public.bins is 'Drums.';`]);
  });

  test('is not made again over a step that moves data', async () => {
    const folder = await migrationsFolder(BINS);
    const path = await draft(folder, 'size', WITH_SIZE);
    await writeFile(path!, 'update public.bins set size = 1;', { flag: 'a' });

    await expect(draft(folder, 'size', WITH_SIZE)).rejects.toThrow(`${basename(path!)} would lose`);
    expect(await readFile(path!, 'utf8')).toContain('set size = 1');
  });

  test('is not written when nothing differs', async () => {
    const folder = await migrationsFolder(BINS);
    expect(await draft(folder, 'nothing', BINS)).toBeUndefined();
    expect(await readdir(folder)).toEqual(['20200101000000_step1.sql']);
  });
});

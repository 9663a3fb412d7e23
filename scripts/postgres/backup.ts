import { chmod, rename } from 'node:fs/promises';
import { Refusal } from '../../local/refusal.ts';
import { runProgram } from '../run-program.ts';
import { connect, hasRows } from './connect.ts';
import { postgresProgram } from './server.ts';

// The schema comes from the migrations. Of Supabase's own tables, only the sign-in accounts are kept.
const TABLES = ['public.*', 'private.*', 'auth.users', 'auth.identities'];

// With triggers off, the history is restored as it was and no mail is queued again.
const EMPTY_TABLES = `
  set session_replication_role = replica;
  do $$ begin
    execute (
      select 'truncate ' || string_agg(format('%I.%I', schemaname, tablename), ', ')
      from pg_tables where schemaname in ('public', 'private')
    );
  end $$;
  delete from auth.refresh_tokens;
  delete from auth.sessions;
  delete from auth.identities;
  delete from auth.users`;

// The backup knows nothing of what cards were charged after it, and would charge them again.
const STOP_REPEATED_CHARGES = `
  with stopped as (
    update public.accounts set are_charges_stopped = true
    where card is not null and id in (
      select account_id from private.billing_schedules where least(bill_at, charge_at) <= private.now()
    )
    returning id
  )
  select private.alert_office(id, 'restored ' || private.now(),
    'This card may have been charged since the backup. Record what Stripe shows, then resume charges.')
  from stopped`;

async function run(program: string, args: string[]): Promise<void> {
  if ((await runProgram([postgresProgram(program), ...args])) !== 0) {
    throw new Refusal(`${program} failed, and nothing was changed.`);
  }
}

export async function backUp(databaseUrl: string, file: string): Promise<void> {
  const draft = `${file}.draft`;
  const tables = TABLES.map((table) => `--table=${table}`);
  await run('pg_dump', ['--data-only', ...tables, `--file=${draft}`, `--dbname=${databaseUrl}`]);
  await chmod(draft, 0o600);
  await rename(draft, file);
}

/** Into a database that has the same migrations and no customers. It is restored wholly or not at all. */
export async function restore(databaseUrl: string, file: string): Promise<void> {
  const { query, close } = connect(databaseUrl);
  if (await hasRows(query, 'public.subscriptions').finally(close)) {
    throw new Refusal('This database has subscriptions. Restore into a newly deployed project.');
  }
  await run('psql', [
    ...['--no-psqlrc', '--quiet', '--single-transaction', '--set=ON_ERROR_STOP=1'],
    ...[`--command=${EMPTY_TABLES}`, `--file=${file}`, `--command=${STOP_REPEATED_CHARGES}`],
    `--dbname=${databaseUrl}`,
    `--output=${process.platform === 'win32' ? 'nul' : '/dev/null'}`,
  ]);
}

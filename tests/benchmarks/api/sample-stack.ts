import { readFile } from 'node:fs/promises';
import postgres from 'postgres';
import { startStack } from '../../support/stack.ts';

// A Monday, when the first sample route has stops.
const NOW = '2027-03-15T14:00:00Z';

/** A stack of its own with that many sample accounts, and someone of each kind signed in. */
export async function sampleStack(size: number, files: string[]) {
  const stack = await startStack({ now: NOW, scheduler: false, printsErrors: false });
  const sql = postgres(stack.databaseUrl ?? '', { max: 1, onnotice: () => undefined });
  await sql`select set_config('bench.size', ${String(size)}, false)`;
  for (const file of files)
    await sql.unsafe(await readFile(new URL(file, import.meta.url), 'utf8'));

  const driver = await stack.newStaff('driver');
  await sql`update service_areas set driver_id = ${driver.user.id} where name = 'Sample area 3'`;
  await sql`vacuum analyze`;
  const [account] = await sql`select id from accounts where name like 'Sample1001 %'`;
  await sql.end();

  const customer = await stack.signIn('sample1001@example.com');
  return {
    ...stack,
    size,
    accountId: String(account.id),
    people: { visitor: stack.visitor(), admin: await stack.admin(), driver, customer },
  };
}

export type SampleStack = Awaited<ReturnType<typeof sampleStack>>;

import { databaseCpuMs, functionUsage, MEMORY_MB, REQUEST_CPU_MS } from './function-usage.ts';
import { printTable, timed, within } from './report.ts';
import type { SampleStack } from './sample-stack.ts';

/** While a job has a backlog, the deployed schedule calls it this often. */
const TICK_S = 10;
const CARDS = 200;
const BILLING_JOBS = ['checkouts', 'invoices', 'cards', 'reconciliation'];

const GIVE_CARDS = `
  update accounts a
  set billing_method = 'card', stripe_customer_id = holder.customer
  from (select id, row_number() over (order by number desc) as place from accounts) as chosen
  join unnest(string_to_array($1, ',')) with ordinality as holder (customer, place) using (place)
  where a.id = chosen.id`;

/** The first account in the queue cannot be given a statement. */
async function breakOneAccount({ sql, accountId }: SampleStack) {
  await sql(`alter table statements add check (account_id <> '${accountId}') not valid`);
  await sql(
    `update private.billing_schedules set bill_at = bill_at - interval '1 second' where account_id = $1`,
    [accountId],
  );
}

/** Calls a job until it has no backlog, and measures each call. It does not wait for the ticks. */
async function drain(stack: SampleStack, job: string) {
  const calls = [];
  for (let more = true; more;) {
    const call = { ms: 0, databaseMs: 0 };
    const usage = await functionUsage(
      stack,
      'jobs',
    )(async () => {
      call.databaseMs = await databaseCpuMs(stack, async () => {
        call.ms = await timed(async () => {
          const { body } = await stack.supabase(`/functions/v1/jobs/${job}`, {
            method: 'POST',
            token: stack.jobsSecret,
          });
          if (body.jobs?.[0].failed !== false) throw new Error(`The ${job} job failed.`);
          more = body.more;
        });
      });
    });
    calls.push({ ...call, ...usage });
  }
  return calls;
}

async function count({ sql }: SampleStack, rows: string): Promise<number> {
  return (await sql(`select count(*)::int from ${rows}`))[0].count;
}

async function liveTheFirst(stack: SampleStack) {
  const saved = await stack.stripe.addCustomers(CARDS);
  for (const { customer, card } of saved) {
    const invoice_settings = { default_payment_method: card };
    await stack.stripe.dashboard.customers.update(customer, { invoice_settings });
  }
  await stack.stripe.flushWebhooks();
  const holders = saved.map(({ customer }) => customer);
  await stack.sql(GIVE_CARDS, [holders.join()]);
  await stack.runJobs('invoices');
  await breakOneAccount(stack);
  const stripeCalls = await stack.stripe.recordCalls();

  await stack.setClock('2027-04-01T04:00:00Z');
  const billing = await drain(stack, 'invoices');
  const statements = await count(stack, `statements where issued_on = '2027-04-01'`);

  const outage = await stack.stripe.fail({ kind: 'down', matching: [holders[0]], retry: false });
  await stack.setClock('2027-04-01T12:00:00Z');
  const charging = await drain(stack, 'cards');
  await stack.stripe.flushWebhooks();
  const charges = await count(stack, `entries where method = 'card'`);
  const callsPerCharge = ((await stripeCalls.count()) - (await outage.hits())) / charges;
  await outage.mend();

  await stack.setClock('2027-04-01T20:00:00Z');
  for (const job of BILLING_JOBS) await stack.runJobs(job);
  await stack.stripe.flushWebhooks();
  const before = await stripeCalls.count();
  await stack.setClock('2027-04-02T16:00:00Z');
  for (const job of BILLING_JOBS) await stack.runJobs(job);
  const quietCalls = (await stripeCalls.count()) - before;

  const calls = [...billing, ...charging];
  const perAccount = (what: 'cpuMs' | 'databaseMs') =>
    billing.reduce((total, call) => total + call[what], 0) / stack.size;
  return {
    statements,
    billingCalls: billing.length,
    // The minute's own call may go to the pickups, so the first batch is counted a tick late.
    seconds: Math.max(...billing.map(({ ms }, tick) => (tick + 1) * TICK_S + ms / 1000)),
    functionMs: perAccount('cpuMs'),
    databaseMs: perAccount('databaseMs'),
    cpuMs: Math.max(...calls.map(({ cpuMs }) => cpuMs)),
    peakMb: Math.max(...calls.map(({ peakMb }) => peakMb)),
    heldUp: stack.size - 1 - statements + (CARDS - 1 - charges),
    callsPerCharge,
    quietCalls,
  };
}

export async function measureFirst(stacks: SampleStack[]) {
  const runs: Awaited<ReturnType<typeof liveTheFirst>>[] = [];
  for (const stack of stacks) runs.push(await liveTheFirst(stack));
  const [small] = runs;

  const row = (name: string, figure: keyof typeof small, digits: number, limits: number[] = []) => [
    name,
    ...runs.map((run, size) =>
      within(limits[size] ?? limits[0] ?? Infinity, run[figure], `The 1st: ${name}`, digits),
    ),
  ];
  const growth = stacks[1].size / stacks[0].size;
  printTable(
    ['The 1st', ...stacks.map(({ size }) => size.toLocaleString('en-US'))],
    [
      row('Statements', 'statements', 0),
      row('Calls of the job', 'billingCalls', 0),
      row('Seconds until the last is issued', 'seconds', 0, [60, growth * small.seconds]),
      row("The function's CPU ms an account", 'functionMs', 2, [Infinity, 1.5 * small.functionMs]),
      row("The database's CPU ms an account", 'databaseMs', 2, [Infinity, 1.5 * small.databaseMs]),
      row('Most CPU ms in a request', 'cpuMs', 0, [REQUEST_CPU_MS]),
      row('Peak MB', 'peakMb', 0, [MEMORY_MB]),
      row('Accounts held up by the two that fail', 'heldUp', 0, [0]),
      row('Calls to Stripe for a card charge', 'callsPerCharge', 2, [3]),
      row('Calls to Stripe on a quiet day, in all', 'quietCalls', 0, [2]),
    ],
  );
}

import { cpus, loadavg } from 'node:os';
import { setTimeout as wait } from 'node:timers/promises';
import { startStack } from '../../support/stack.ts';

const NOTICES = Number(process.argv[2] ?? 2000);
const CALLS_PER_SECOND = 2;
const BACKLOG_TICK_MS = 10_000;
const SIGN_IN_GAP_MS = 700;

const stack = await startStack({
  scheduler: false,
  settings: { MAIL_CALLS_PER_SECOND: String(CALLS_PER_SECOND) },
});

const ENTER = `
  select cardinality(private.store_customers(jsonb_agg(jsonb_build_object(
    'firstName', 'Sample', 'lastName', n::text, 'email', 'sample' || n || '@example.com', 'address', n || ' Contant',
    'startDate', private.today(), 'status', 'active',
    'items', jsonb_build_array(jsonb_build_object('planId', (select id from pricing_plans limit 1), 'priceCents', 4500))
  )), 'office'))
  from generate_series(1, $1::int) as n`;

const seconds = (ms: number) => (ms / 1000).toFixed(2);
const waiting = async (): Promise<number> =>
  (
    await stack.sql(
      `select count(*)::int from mail_outbox where kind = 'message' and status = 'queued'`,
    )
  )[0].count;

/** As pg_cron does: one call every ten seconds, whether or not the last has ended. */
async function runSchedule() {
  const url = `${stack.supabaseUrl}/functions/v1/jobs/mail`;
  const started = performance.now();
  for (let tick = 1; ; tick += 1) {
    const run = fetch(url, {
      method: 'POST',
      headers: { Authorization: `Bearer ${stack.jobsSecret}` },
    });
    const nextTick = wait(started + tick * BACKLOG_TICK_MS - performance.now(), null, {
      ref: false,
    });
    await Promise.race([run, nextTick]);
    if ((await waiting()) === 0) return performance.now() - started;
    await nextTick;
  }
}

/** From asking for a link until the provider has it, which is before the answer comes. */
async function timeSignIn(number: number) {
  const email = `sample${number}@example.com`;
  const started = performance.now();
  await stack.visitor().post('/api/customer/login', { email });
  const took = performance.now() - started;
  const mails = await stack.inbox(email);
  if (!mails.some(({ text }) => text.includes('token_hash')))
    throw new Error(`No link went to ${email}.`);
  return took;
}

try {
  await stack.sql(ENTER, [NOTICES]);
  await stack.sql('delete from mail_outbox');
  await stack.sql('analyze');
  const admin = await stack.admin();
  const asked = performance.now();
  const { status } = await admin.post('/api/admin/messages', {
    subject: 'A notice',
    body: 'A sample. '.repeat(50),
  });
  const queuedIn = performance.now() - asked;
  if (status !== 201) throw new Error(`The message was answered with ${status}.`);

  const progress = { isSending: true };
  const sending = runSchedule().finally(() => (progress.isSending = false));
  const signIns: number[] = [];
  while (progress.isSending) {
    signIns.push(await timeSignIn((signIns.length % NOTICES) + 1));
    await wait(SIGN_IN_GAP_MS);
  }
  const sentIn = await sending;

  const received = (await stack.inbox()).filter(({ subject }) => subject === 'A notice');
  const people = new Set(received.map(({ to }) => to)).size;
  if (received.length !== NOTICES || people !== NOTICES)
    throw new Error(`${received.length} mails reached ${people} people.`);

  signIns.sort((a, b) => a - b);
  console.log(
    `${cpus().length} cores, load ${loadavg()[0]?.toFixed(1)}, ${CALLS_PER_SECOND} calls a second`,
  );
  console.log(
    `${NOTICES} notices: queued in ${seconds(queuedIn)} s, handed over in ${seconds(sentIn)} s`,
  );
  console.log(
    `${signIns.length} sign-in mails meanwhile: median ${seconds(signIns[signIns.length >> 1]!)} s, slowest ${seconds(signIns.at(-1)!)} s`,
  );
  if (sentIn > 120_000 || signIns.at(-1)! > 2000) throw new Error('A target is missed.');
} finally {
  await stack.stop();
}

import { expect, it } from 'vitest';
import { moveProperty } from '../../../supabase/functions/_shared/contract/accounts/ownership.ts';
import { listStatements } from '../../../supabase/functions/_shared/contract/billing/statements.ts';
import { addCredit } from '../../../supabase/functions/_shared/contract/billing/credits.ts';
import { pause } from '../../../supabase/functions/_shared/platform/pause.ts';
import { ownStack } from '../../support/own-stack.ts';

const stack = await ownStack({ now: '2027-03-15T14:00:00Z', scheduler: false });

it("puts a property that comes on a 1st on that day's statement, though its buyer is billed first", async () => {
  const admin = await stack.admin();
  const [seller, buyer] = [await stack.newSubscription(), await stack.newSubscription()];
  const body = { from: '2027-04-01', accountId: buyer.accountId };
  await admin.call(moveProperty, { params: { id: seller.id }, body });
  await stack.runJobs('invoices');

  await stack.setClock('2027-04-01T04:00:30Z');
  const params = { id: buyer.accountId };
  await admin.call(addCredit, { params, body: { amountCents: 100, description: 'Sample' } });
  await stack.runJobs('invoices');

  const { rows } = await admin.call(listStatements, { params });
  const ofApril = rows.filter(({ date }) => date === '2027-04-01');
  expect(ofApril.map(({ newChargesCents }) => newChargesCents)).toEqual([9000]);
});

/** Straight at the Data API, which tries nothing again. Both calls queue behind the same locks, and so set off together. */
async function together(accountIds: string[], calls: [name: string, body: object][]) {
  const held = stack.sql(
    'select pg_sleep(0.3) from (select count(*) from (select from accounts where id = any ($1) for no key update) as a) as held',
    [accountIds],
  );
  await pause(100);
  const token = stack.secretKey;
  const answers = await Promise.all(
    calls.map(([name, body]) => stack.supabase(`/rest/v1/rpc/${name}`, { token, body })),
  );
  await held;
  return answers.map(({ status }) => status);
}

it('opens the books of two owners who swap properties without a deadlock', async () => {
  const [one, other] = [await stack.newSubscription(), await stack.newSubscription()];
  await stack.sql('insert into moves values ($1, $2, private.today()), ($3, $4, private.today())', [
    one.id,
    other.accountId,
    other.id,
    one.accountId,
  ]);
  const ids = [one.accountId, other.accountId];
  expect(
    await together(
      ids,
      ids.map((id) => ['open_books', { p_account_id: id }]),
    ),
  ).toEqual([200, 200]);
});

it('merges two accounts into each other without a deadlock', async () => {
  const ids = [
    (await stack.newSubscription()).accountId,
    (await stack.newSubscription()).accountId,
  ];
  const merge = ([id, ...others]: string[]): [string, object] => [
    'confirm_change',
    {
      p_account_id: id,
      p_other_ids: others,
      p_revision: null,
      p_function: 'merge_accounts',
      p_args: { p_id: id, p_account_ids: others },
    },
  ];
  expect(await together(ids, [merge(ids), merge(ids.toReversed())])).toEqual([200, 200]);
});

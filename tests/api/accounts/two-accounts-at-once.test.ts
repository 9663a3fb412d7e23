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

async function twoInOrder() {
  const both = [await stack.newSubscription(), await stack.newSubscription()];
  return both.sort((a, b) => (a.accountId < b.accountId ? -1 : 1));
}

/**
 * Makes a call while another writer is between its two locks. That one fails if the call has taken
 * the second account first, which would be a deadlock. The Data API itself tries nothing again.
 */
async function betweenLocks(first: string, second: string, name: string, body: object) {
  const [, answer] = await Promise.all([
    stack.sql(`do $$ begin
      perform from accounts where id = '${first}' for no key update;
      perform pg_sleep(0.8);
      perform from accounts where id = '${second}' for no key update nowait;
    end $$`),
    pause(200).then(() => stack.supabase(`/rest/v1/rpc/${name}`, { token: stack.secretKey, body })),
  ]);
  return answer;
}

it("takes a seller's and a buyer's locks in one order", async () => {
  const [seller, buyer] = await twoInOrder();
  await stack.sql('insert into moves values ($1, $2, private.today())', [
    seller.id,
    buyer.accountId,
  ]);
  const { body } = await betweenLocks(seller.accountId, buyer.accountId, 'open_books', {
    p_account_id: buyer.accountId,
  });
  expect(body.subscriptions).toHaveLength(2);
});

it('takes the locks of a merge in one order', async () => {
  const [joining, joined] = (await twoInOrder()).map(({ accountId }) => accountId);
  const { status } = await betweenLocks(joining, joined, 'confirm_change', {
    p_account_id: joined,
    p_other_ids: [joining],
    p_revision: null,
    p_function: 'merge_accounts',
    p_args: { p_id: joined, p_account_ids: [joining] },
  });
  expect(status).toBe(200);
});

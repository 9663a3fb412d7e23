import { expect, it } from 'vitest';
import { moveProperty } from '../../../supabase/functions/_shared/contract/accounts/ownership.ts';
import { listStatements } from '../../../supabase/functions/_shared/contract/billing/statements.ts';
import { addCredit } from '../../../supabase/functions/_shared/contract/billing/credits.ts';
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

import { addDays } from '../../supabase/functions/_shared/domain/island-date.ts';
import type { ApiClient } from './api-client.ts';
import type { TestStack } from './stack.ts';

/**
 * Gives a subscription's account one row of each kind that billing's calls name, with $20 left
 * open. The ids are by the word that comes before `:id` in a path.
 */
export async function moneyRowsOf(stack: TestStack, admin: ApiClient, subscriptionId: string) {
  const post = async (path: string, body?: object) => {
    const answer = await admin.post(`/api/admin/${path}`, body);
    if (answer.status >= 300) throw new Error(`${path}: ${answer.body.message}`);
    return answer.body;
  };
  const own = `subscriptions/${subscriptionId}`;
  await post(`${own}/charges`, { description: 'Secretsofa', amountCents: 4000 });
  await post(`${own}/invoice-charges`);
  const { body } = await admin.get(`/api/admin/invoices?subscriptionId=${subscriptionId}`);
  const [{ id, accountId, statementId }] = body;

  const account = `accounts/${accountId}`;
  const check = { amountCents: 1000, method: 'check', reference: 'Secretcheck' };
  const storm = { amountCents: 1000, description: 'Secretstorm' };
  const day = addDays(await stack.today(), 20);
  await stack.sql(
    `insert into charges (account_id, kind, description, amount_cents, once_key)
     values ($1, 'late-fee', 'Secretfee', 2500, 'job')`,
    [accountId],
  );
  const [cash] = await stack.sql(
    `insert into driver_cash (id, subscription_id, account_id, staff_id, taken_on, amount_cents)
     select gen_random_uuid(), $1, $2, id, private.today(), 500 from staff where username = 'admin'
     returning id`,
    [subscriptionId, accountId],
  );
  return {
    subscriptions: subscriptionId,
    accounts: accountId,
    invoices: id,
    statements: statementId,
    payments: (await post(`${account}/payments`, check)).id,
    credits: (await post(`${account}/credits`, storm)).id,
    charges: (await post(`${own}/charges`, { description: 'Secretbed', amountCents: 4000 })).id,
    holds: (await post(`${own}/holds`, { from: day, to: day })).id,
    deposits: (await post('deposits', {})).id,
    'driver-cash': cash.id,
    pay: (await stack.sql('select pay_token from accounts where id = $1', [accountId]))[0]
      .pay_token,
  };
}

/** For `exampleFor`: the values that aim a call at those rows. */
export function aimedAt(rows: Record<string, string | undefined>, { path }: { path: string }) {
  const id = rows[/([\w-]+)\/:id\b/.exec(path)?.[1] ?? ''];
  return {
    subscriptionId: rows.subscriptions,
    accountId: rows.accounts,
    ...(rows.invoices && { invoiceId: rows.invoices }),
    ...(rows.deposits && { depositId: rows.deposits }),
    ...(id && { id }),
    ...(path.includes('/pay/') && { token: rows.pay }),
  };
}

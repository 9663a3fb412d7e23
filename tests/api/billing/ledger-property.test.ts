import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { ownStack } from '../../support/own-stack.ts';

const stack = await ownStack({ scheduler: false, now: '2027-03-10T15:00:00Z' });
const admin = await stack.admin();
let today = await stack.today();

const cents = fc.oneof(fc.constantFrom(1, 2500, 4500), fc.integer({ min: 1, max: 20_000 }));
const step = fc.record({
  kind: fc.constantFrom(
    ...['invoice', 'invoice', 'invoice', 'payment', 'payment', 'payment', 'credit', 'write-off'],
    ...['waiver', 'waiver', 'void', 'bounce', 'take back', 'refund', 'next day', 'next day'],
  ),
  cents,
  extraCents: cents,
  daysAgo: fc.constantFrom(0, 0, 1, 3, 40),
  /** Which of the entries or charges so far it is about. */
  pick: fc.nat(),
});

const rpc = (name: string, body: object) =>
  stack.supabase(`/rest/v1/rpc/${name}`, { token: stack.secretKey, body });

const ISSUE = `
  select private.send_statement(private.lock_account(s.account_id), jsonb_build_array(jsonb_build_object(
    'subscriptionId', s.id, 'periods', '[]'::jsonb, 'lines', jsonb_build_array(
      jsonb_build_object('kind', 'plan', 'description', 'Plan', 'amountCents', $2::int),
      jsonb_build_object(
        'kind', 'extra', 'description', 'Extra', 'amountCents', $3::int,
        'chargeId', private.add_charge(s.id, $3::int, 'Extra', gen_random_uuid()::text)
      )
    )
  )))
  from public.subscriptions s where id = $1`;

const READ = `
  select id, kind, reason, booked_on as day, amount_cents as cents, open_cents as open, corrects_id as corrects,
    (select coalesce(sum(amount_cents), 0)::int from public.applications where l.id in (source_id, target_id)) as applied,
    (select charge_id from public.invoice_lines where invoice_id = l.id and kind = 'extra') as charge,
    private.balance(account_id)::int as balance
  from private.ledger l where account_id = $1 order by position`;

const sum = (rows, field = 'cents') => rows.reduce((total, row) => total + row[field], 0);
const balanceOn = (entries, day) => sum(entries.filter((entry) => entry.day <= day));

/** Takes the step, and gives what it must add to the balance. Undefined where the ledger decides. */
async function take({ kind, cents, extraCents, daysAgo, pick }, { id, accountId }, entries) {
  const one = (ofKind: string) => {
    const found = entries.filter((entry) => entry.kind === ofKind);
    return found[pick % found.length];
  };
  const standing = (entry) => -entry.cents - sum(entries.filter((e) => e.corrects === entry.id));
  async function post(name: string, args: object, change: number | undefined) {
    const { status, body } = await rpc(name, args);
    if (status < 300) return change;
    // A refusal in the business's words, and never a guard of the tables.
    expect(body.code, JSON.stringify(body)).toMatch(/^PT40[09]$/);
    return 0;
  }
  const [invoice, payment, credit] = ['invoice', 'payment', 'credit'].map(one);
  const onAccount = { p_account_id: accountId, p_amount_cents: cents };

  if (kind === 'invoice') {
    await stack.sql(ISSUE, [id, cents, extraCents]);
    return cents + extraCents;
  }
  if (kind === 'payment') {
    const received = { p_method: 'cash', p_received_on: addDays(today, -daysAgo) };
    return post('record_payment', { ...onAccount, ...received }, -cents);
  }
  if (kind === 'credit' || kind === 'write-off') {
    const why = { p_description: kind, p_is_write_off: kind === 'write-off' };
    return post('add_credit', { ...onAccount, ...why }, -cents);
  }
  if (kind === 'waiver' && invoice)
    return post('waive_charge', { p_id: invoice.charge }, undefined);
  if (kind === 'void' && invoice) return post('void_invoice', { p_id: invoice.id }, undefined);
  if (kind === 'bounce' && payment) {
    // The bank takes back the whole check, also what we have refunded of it.
    const hasBounced = entries.some((e) => e.corrects === payment.id && e.reason === 'bounced');
    return post(
      'reverse_payment',
      { p_id: payment.id, p_reason: 'bounced' },
      hasBounced ? 0 : -payment.cents,
    );
  }
  if (kind === 'take back' && credit) {
    return post('reverse_credit', { p_id: credit.id }, standing(credit));
  }
  if (kind === 'refund' && payment) {
    const usedUp = Math.min(cents, Math.max(-sum(entries), 0));
    return post('refund_payment', { p_id: payment.id, p_amount_cents: cents }, usedUp);
  }
  if (kind === 'next day') {
    today = addDays(today, 1);
    await stack.setClock(`${today}T15:00:00Z`);
  }
  return 0;
}

test('any order of entries leaves the balance their sum, and past days as they were', async () => {
  const posted = new Set();

  async function holds(steps) {
    const subscription = await stack.newSubscription();
    // A late fee is posted by time and not by a step. The biller's tests cover it.
    await stack.sql('update accounts set charges_late_fees = false where id = $1', [
      subscription.accountId,
    ]);
    const days = [41, 40, 4, 3, 2, 1].map((ago) => addDays(today, -ago));
    let before = [];

    for (const each of steps) {
      if (!days.includes(addDays(today, -1))) days.push(addDays(today, -1));
      const change = await take(each, subscription, before);
      const after = await stack.sql(READ, [subscription.accountId]);
      const balance = after[0]?.balance ?? 0;

      expect(sum(after)).toBe(balance);
      expect(sum(after, 'open')).toBe(balance);
      if (change === undefined) expect(balance).toBeLessThanOrEqual(sum(before));
      else expect(balance - sum(before)).toBe(change);
      for (const { cents, open, applied } of after) expect(Math.abs(cents - open)).toBe(applied);
      expect(after.some(({ open }) => open > 0) && after.some(({ open }) => open < 0)).toBe(false);

      const receivedOn = each.kind === 'payment' ? addDays(today, -each.daysAgo) : today;
      for (const day of days) {
        expect(balanceOn(after, day) - balanceOn(before, day)).toBe(day >= receivedOn ? change : 0);
      }
      before = after;
    }

    for (const on of [days[1], addDays(today, -1), today]) {
      const { body } = await stack.supabase('/rest/v1/rpc/get_balance', {
        token: admin.sessionToken,
        body: { p_account_id: subscription.accountId, p_on: on },
      });
      expect(body.balanceCents).toBe(balanceOn(before, on));
    }
    for (const { kind, reason } of before) posted.add([kind, reason].join(' ').trim());
  }

  const orders = fc.array(step, { minLength: 12, maxLength: 30, size: 'max' });
  // Shrinking a failure against the database would outlast the test's time.
  await fc.assert(fc.asyncProperty(orders, holds), {
    seed: 20270310,
    numRuns: 15,
    endOnFailure: true,
  });

  expect([...posted].sort()).toEqual([
    ...['credit goodwill', 'credit refund', 'credit void', 'credit waiver', 'credit write-off'],
    ...['invoice', 'payment', 'reversal bounced', 'reversal refund', 'reversal slip'],
  ]);
});

import { expect } from 'vitest';
import { readAll } from '../../supabase/functions/_shared/platform/stripe.ts';
import type { TestStack } from '../support/stack.ts';
import { readRelease } from './release.ts';

export type ByName = Record<string, number>;

/** The money of a release's cast, by name, in the ledger and at Stripe. Zeros are left out. */
export function moneyOf(stack: TestStack, release: string) {
  const { cast, stoppedAt } = readRelease(release);
  const members = Object.entries(cast);
  const byName = (centsOf: (member: (typeof cast)[string], name: string) => number): ByName =>
    Object.fromEntries(
      members.map(([name, member]) => [name, centsOf(member, name)]).filter(([, cents]) => cents),
    );
  async function query(text: string, parameters: unknown[] = []) {
    const rows = await stack.sql(text, parameters);
    return byName(({ id }) => Number(rows.find((row) => row.id === id)?.cents ?? 0));
  }
  const charges = async () =>
    (await readAll(stack.stripe.dashboard.charges.list({ limit: 100 }))).filter(({ paid }) => paid);

  return {
    byName,
    owedAtRelease: byName(({ owedCents }) => owedCents),
    /** What the release said it would bill on that day. */
    promisedFor: (date: string) =>
      byName(({ nextCharge }) => (nextCharge?.date === date ? nextCharge.totalCents : 0)),

    owed: () => query('select id, private.balance(id) as cents from accounts'),
    billed: (from: string, through = from) =>
      query(
        `select subscription_id as id, sum(total_cents) as cents from invoices
         where issued_on between $1::date and $2::date group by 1`,
        [from, through],
      ),

    /** What Stripe has taken since the release stopped, or since then. */
    async charged(since = stoppedAt) {
      const recent = (await charges()).filter(({ created }) => created * 1000 >= Date.parse(since));
      const accounts = await stack.sql('select id, stripe_customer_id from accounts');
      return byName(({ id, stripeCustomerId }) => {
        const holder = stripeCustomerId ?? accounts.find((a) => a.id === id).stripe_customer_id;
        const own = recent.filter(({ customer }) => customer === holder);
        return own.reduce((sum, { amount }) => sum + amount, 0);
      });
    },

    /** Each card payment is one charge at Stripe and each charge one payment, and nothing runs there. */
    async expectHandedOver() {
      const ours = await stack.sql(
        `select c.stripe_payment_intent_id || ' ' || -e.amount_cents as paid
         from entries e left join private.card_entries c on c.entry_id = e.id
         where e.kind = 'payment' and e.method = 'card' and e.reason is null`,
      );
      const theirs = (await charges()).map((each) => `${each.payment_intent} ${each.amount}`);
      expect(ours.map(({ paid }) => paid).sort()).toEqual(theirs.sort());

      const { subscriptions, invoices, invoiceItems } = stack.stripe.dashboard;
      const lists = await Promise.all([
        subscriptions.list(),
        invoices.list({ status: 'open' }),
        invoices.list({ status: 'draft' }),
        invoiceItems.list({ pending: true }),
      ]);
      expect(lists.flatMap(({ data }) => data.map(({ id }) => id))).toEqual([]);
    },

    /** Jumps to that time of 2027, and runs billing's jobs. */
    async workAt(islandTime: string) {
      await stack.setClock(new Date(`2027-${islandTime.replace(' ', 'T')}:00-04:00`));
      for (const job of ['hand-over', 'checkouts', 'invoices', 'cards']) {
        expect((await stack.runJobs(job)).filter(({ failed }) => failed)).toEqual([]);
      }
    },
  };
}

export function without(figures: ByName, ...names: string[]): ByName {
  return Object.fromEntries(Object.entries(figures).filter(([name]) => !names.includes(name)));
}

export function only(figures: ByName, pattern: RegExp): ByName {
  return Object.fromEntries(Object.entries(figures).filter(([name]) => pattern.test(name)));
}

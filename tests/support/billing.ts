import { afterEach } from 'vitest';
import {
  getBilling,
  updateStatus,
} from '../../supabase/functions/_shared/contract/billing/billing.ts';
import { getBillingAlerts } from '../../supabase/functions/_shared/contract/billing/charges.ts';
import { listInvoices } from '../../supabase/functions/_shared/contract/billing/invoices.ts';
import { getSubscription } from '../../supabase/functions/_shared/contract/subscriptions/subscriptions.ts';
import { ownStack } from './own-stack.ts';

/**
 * A stack on which each test has a year of its own, from 15 March at 10 AM on the island. The clock
 * jumps, so all that falls due is met as by jobs that had been down.
 */
export async function billingStack({ stripe = true } = {}) {
  let year = 2027;
  const stack = await ownStack({ now: `${year}-03-15T14:00:00Z`, stripe, scheduler: false });
  const admin = await stack.admin();
  const day = (monthDay: string) => `${year}-${monthDay}`;
  const jumpTo = (monthDay: string, utc = '14:00') => stack.setClock(`${day(monthDay)}T${utc}:00Z`);

  afterEach(async () => {
    const { body: listed } = await admin.get('/api/subscriptions');
    for (const { id } of listed) await admin.delete(`/api/subscriptions/${id}`);
    year += 1;
    await jumpTo('03-15');
  });

  async function catchUp() {
    if (stripe) {
      await stack.stripe.dashboard.products.list();
      await stack.stripe.flushWebhooks();
    }
    await stack.runJobs();
  }

  function accountOf<Signup extends { id: string; email: string }>(signup: Signup) {
    const { id, email } = signup;
    const params = { id };
    const invoices = async () =>
      (await admin.call(listInvoices, { query: { subscriptionId: id } })).rows.toReversed();
    return {
      ...signup,
      path: `/api/admin/subscriptions/${id}`,
      invoices,
      /** Oldest first, as "04-01 4755 paid". */
      history: async () =>
        (await invoices()).map((each) => `${each.date.slice(5)} ${each.totalCents} ${each.status}`),
      record: () => admin.call(getSubscription, { params }),
      billing: () => admin.call(getBilling, { params }),
      setStatus: (status: 'active' | 'paused' | 'cancelled') =>
        admin.call(updateStatus, { params, body: { status } }),
      async alerts() {
        const { disagreements, strandedCharges } = await admin.call(getBillingAlerts);
        const isOwn = (alert: { subscriptionId: string }) => alert.subscriptionId === id;
        return {
          disagreements: disagreements.filter(isOwn),
          strandedCharges: strandedCharges.filter(isOwn),
        };
      },
      async mail(subject: RegExp) {
        await stack.runJobs('mail');
        return (await stack.inbox(email)).filter((mail) => subject.test(mail.subject));
      },
      async hold(from: string, through: string) {
        const insert =
          'insert into holds (subscription_id, starts_on, ends_on) values ($1, $2, $3)';
        await stack.sql(insert, [id, day(from), day(through)]);
        await stack.runJobs();
      },
    };
  }

  return {
    stack,
    admin,
    day,
    jumpTo,
    catchUp,
    accountOf,
    async goTo(monthDay: string, utc?: string) {
      await jumpTo(monthDay, utc);
      await catchUp();
    },
    async planId(key: string): Promise<string> {
      return (await stack.sql('select id from pricing_plans where key = $1', [key]))[0].id;
    },
    /** On the Basic plan from today, with $26.21 paid for the rest of March. */
    async byCard() {
      const account = accountOf(await stack.paidSignup());
      const customer = String((await account.record()).stripeCustomerId);
      const { dashboard } = stack.stripe;
      return {
        ...account,
        customer,
        running: async () => (await dashboard.subscriptions.list({ customer })).data,
        async takenByStripe() {
          const { data } = await dashboard.invoices.list({ customer, limit: 100 });
          return data.flatMap((invoice) => invoice.amount_paid || []).toReversed();
        },
      };
    },
  };
}

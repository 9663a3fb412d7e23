import { afterEach, onTestFinished } from 'vitest';
import type { FaultRule } from '../../local/stripe/control-client.ts';
import type { Signup } from '../../supabase/functions/_shared/contract/billing/checkout.ts';
import { officeOf } from './billing-office.ts';
import { ownStack } from './own-stack.ts';

// The others would walk through each skipped year, storing its pickups a week at a time.
const BILLING_JOBS = ['checkouts', 'reconciliation', 'invoices', 'cards'];

const END_EVERY_SUBSCRIPTION = `
  with withdrawn as (delete from moves)
  update subscriptions set status = 'cancelled', archived_at = private.now() where archived_at is null`;

/**
 * A stack on which each test has a year of its own, from 15 March at 10 AM on the island. The clock
 * jumps, so all that falls due is met as by jobs that had been down.
 */
export async function billingStack({ stripe = true, printsErrors = true } = {}) {
  let year = 2027;
  const now = `${year}-03-15T14:00:00Z`;
  const stack = await ownStack({ now, stripe, printsErrors, scheduler: false });
  const admin = await stack.admin();

  const day = (monthDay: string) => `${year}-${monthDay}`;
  /** Runs no job. The time is the island's. */
  const jumpTo = (monthDay: string, time = '10:00') =>
    stack.setClock(`${day(monthDay)}T${time}:00-04:00`);
  const nextYear = () => void (year += 1);
  const { accountOf, subscriptionOf } = officeOf(stack, admin, day);

  afterEach(async () => {
    await stack.sql(END_EVERY_SUBSCRIPTION);
    nextYear();
    await jumpTo('03-15');
  });

  async function catchUp() {
    if (stripe) await stack.stripe.flushWebhooks();
    for (const job of BILLING_JOBS) await stack.runJobs(job);
  }

  /** On the Basic plan at $45 and paid up, so its first invoice is April's. */
  const byInvoice = async (changes: Partial<Signup> = {}) =>
    subscriptionOf(await stack.newSubscription(changes));

  return {
    stack,
    admin,
    day,
    jumpTo,
    nextYear,
    catchUp,
    accountOf,
    subscriptionOf,
    byInvoice,

    async goTo(monthDay: string, time?: string) {
      await jumpTo(monthDay, time);
      await catchUp();
    },

    async planId(key: string): Promise<string> {
      return (await stack.sql('select id from pricing_plans where key = $1', [key]))[0].id;
    },

    /** On the Basic plan from today, with $26.21 paid for the rest of March. */
    async byCard(card?: string) {
      const signup = await stack.signUp();
      await stack.pay(signup.checkoutUrl, card);
      const home = await subscriptionOf(signup);
      const customer = String((await home.record()).stripeCustomerId);
      const charges = async () =>
        (await stack.stripe.dashboard.charges.list({ customer, limit: 100 })).data.toReversed();
      return {
        ...home,
        customer,
        /** Declined ones too, oldest first. */
        charges,
        takenByStripe: async () =>
          (await charges()).filter(({ paid }) => paid).map(({ amount }) => amount),
        /** Goes through Manage Billing, as the customer. */
        async saveCard(number?: string) {
          const signedIn = await stack.signIn(home.email);
          const { body } = await signedIn.post('/api/customer/create-portal-session');
          await stack.pay(body.url, number);
        },
      };
    },

    /** The SDK does not retry it. It ends with the test, if not before. */
    async failStripe(kind: FaultRule['kind'], ...matching: string[]) {
      const fault = await stack.stripe.fail({ kind, matching, retry: false });
      onTestFinished(fault.mend);
      return fault;
    },

    /** Until the test ends, no event arrives but those that it takes and delivers. */
    async loseEvents() {
      await stack.stripe.holdWebhooks('');
      onTestFinished(async () => {
        await stack.stripe.takeWebhooks('');
        await stack.stripe.releaseWebhooks('');
      });
      return () => stack.stripe.takeWebhooks('');
    },

    /** Until the test ends, runs that PL/pgSQL before each new entry of the account's ledger. */
    async beforeEachEntry(accountId: string, statement: string) {
      await stack.sql(
        `create function private.interfere() returns trigger language plpgsql
         as $$ begin ${statement}; return new; end $$`,
      );
      await stack.sql(
        `create trigger interfere before insert on entries for each row
         when (new.account_id = '${accountId}') execute function private.interfere()`,
      );
      const mend = async () =>
        void (await stack.sql('drop function if exists private.interfere cascade'));
      onTestFinished(mend);
      return mend;
    },

    /** Until the test ends. */
    async changeFees(fees: object) {
      await admin.patch('/api/admin/settings', fees);
      const usual = { lateFeeCents: 2500, feeBasisPoints: 500, feeFixedCents: 30 };
      onTestFinished(async () => void (await admin.patch('/api/admin/settings', usual)));
    },
  };
}

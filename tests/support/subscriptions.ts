import { payCheckout } from '../../local/visits.ts';
import {
  createCheckout,
  type Signup,
} from '../../supabase/functions/_shared/contract/billing/checkout.ts';
import type { Controls } from './controls.ts';
import type { People } from './people.ts';
import { unique, uniqueEmail } from './unique.ts';

type Entered = Partial<Signup> & { status?: 'pending' | 'active' | 'paused' | 'cancelled' };

const ENTER = `
  with entered as (
    insert into public.subscriptions (
      customer_id, first_name, last_name, phone, address, area_id, start_date, status, source
    )
    values (private.customer_for($1), $2, $3, $4, $5, $6, $8, $9, 'office')
    returning id, customer_id, account_id
  ),
  addressed as (
    insert into public.service_addresses (subscription_id, instructions) select id, $7 from entered
  ),
  items as (
    insert into public.subscription_items
      (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, every_weeks, pickup_price_cents)
    select entered.id, plan.id, plan.name, plan.price * 100, plan.pickups_per_week,
      plan.every_weeks, plan.pickup_price * 100
    from entered, public.pricing_plans plan
    where plan.is_active and plan.key = any (string_to_array($10, ','))
  )
  select id, customer_id as "customerId", account_id as "accountId" from entered`;

export function subscriptionsOf(stack: Controls & People) {
  /** A valid signup on the Basic plan, starting today. */
  const signupForm = async (changes: Partial<Signup> = {}) => ({
    firstName: 'Marva',
    lastName: unique('Sample'),
    email: uniqueEmail(),
    phone: '340-555-0142',
    address: unique('28-17 Calabash Boom'),
    plans: ['basic'],
    startDate: changes.startDate ?? (await stack.today()),
    agreeToTerms: true,
    ...changes,
  });

  /** Stops before the payment. */
  async function signUp(changes: Partial<Signup> = {}) {
    const form = await signupForm(changes);
    const { checkoutUrl } = await stack.visitor().call(createCheckout, { body: form });
    const [row] = await stack.sql(
      `select s.id, s.stripe_session_id from public.subscriptions s
       join public.customers c on c.id = s.customer_id
       where c.email = lower($1) and s.address = $2 order by s.created_at desc limit 1`,
      [form.email, form.address],
    );
    return { ...form, checkoutUrl, id: String(row.id), sessionId: String(row.stripe_session_id) };
  }

  async function pay(checkoutUrl: string, card?: string) {
    const response = await payCheckout(stack.visitor(), checkoutUrl, card);
    await stack.stripe.flushWebhooks();
    return response;
  }

  /** Active and billed by invoice, written straight into the database: quick, and sends no mail. */
  async function newSubscription({ status = 'active', ...changes }: Entered = {}) {
    const form = await signupForm(changes);
    const { email, firstName, lastName, phone, address, areaId, instructions, startDate } = form;
    const values = [email, firstName, lastName, phone, address, areaId, instructions, startDate];
    const [row] = await stack.sql(ENTER, [...values, status, form.plans.join()]);
    return {
      ...form,
      id: String(row.id),
      customerId: String(row.customerId),
      accountId: String(row.accountId),
    };
  }

  return {
    signupForm,
    signUp,
    pay,
    newSubscription,

    async paidSignup(changes: Partial<Signup> = {}) {
      const signup = await signUp(changes);
      const { status } = await pay(signup.checkoutUrl);
      if (status >= 400) throw new Error(`The payment was answered with ${status}.`);
      return signup;
    },

    /** A signed-in customer with one `newSubscription`. */
    async newCustomer(changes: Entered = {}) {
      const subscription = await newSubscription(changes);
      return { ...(await stack.signIn(subscription.email)), subscription };
    },
  };
}

import type Stripe from 'stripe';
import {
  listInvoices,
  type Invoice,
} from '../../supabase/functions/_shared/contract/billing/invoices.ts';
import { dateOf, dayAt, dayOf } from './calendar.ts';
import { isLate, LATE_FEE, sum } from './model.ts';
import { planCharges } from './payers.ts';
import type { Member, World } from './world.ts';

const EVERY = { limit: 10_000 };
const dayOfStamp = (seconds: number | null) => dayAt((seconds ?? NaN) * 1000);

const RECORDS = `
  select
    s.status,
    (select coalesce(jsonb_agg(c), '[]') from public.charges c where subscription_id = s.id) as charges,
    (select coalesce(jsonb_agg(i), '[]') from public.invoices i where subscription_id = s.id) as invoices,
    (select coalesce(jsonb_agg(m), '[]') from public.mail_outbox m where recipient = $2) as mails
  from public.subscriptions s where id = $1`;

async function gather({ stack, admin }: World, { id, email, stripeCustomer: customer }: Member) {
  const stripe = stack.stripe.dashboard;
  const whose = { customer: customer ?? 'cus_none', limit: 100 };
  const [records] = await stack.sql(RECORDS, [id, email]);
  const account = customer ? await stripe.customers.retrieve(customer) : undefined;
  return {
    records,
    invoices: (await admin.call(listInvoices, { query: { subscriptionId: id } })).rows.reverse(),
    inbox: await stack.inbox(email),
    stripeBalance: account && !account.deleted ? account.balance : 0,
    stripeInvoices: await stripe.invoices.list(whose).autoPagingToArray(EVERY),
    stripeCharges: await stripe.charges.list(whose).autoPagingToArray(EVERY),
    stripeSubscriptions: (await stripe.subscriptions.list(whose)).data,
  };
}

/** Judged from Stripe's dates and the simulation's own cash book, not from the product's. */
function countLate(member: Member, invoices: Invoice[], atStripe: Stripe.Invoice[]) {
  const byCard = atStripe.filter(
    ({ status, status_transitions: at }) =>
      status === 'paid' && isLate(dayOfStamp(at.finalized_at), dayOfStamp(at.paid_at)),
  );
  const byCash = invoices.filter(({ id, byCard, date }) => {
    const lastPayment = member.cash.findLast(({ invoiceId }) => invoiceId === id);
    return !byCard && lastPayment && isLate(dayOf(date), lastPayment.day);
  });
  return byCard.length + byCash.length;
}

/** Compares one subscription with the model and with Stripe, once every invoice has been paid. */
export async function audit(world: World, member: Member) {
  const { records, invoices, inbox, ...stripe } = await gather(world, member);
  const { terms } = member;
  const problems = member.mishap ? [member.mishap] : [];
  function check(what: string, found: unknown, expected: unknown) {
    const [is, should] = [JSON.stringify(found), JSON.stringify(expected)];
    if (is !== should) problems.push(`${what}: found ${is}, expected ${should}`);
  }

  const lateFees = countLate(member, invoices, stripe.stripeInvoices);
  const planned = sum(terms.bills.map(({ cents, isForgiven }) => (isForgiven ? 0 : cents)));
  const owed = planned + sum(member.extras) + lateFees * LATE_FEE;
  const byCard = sum(stripe.stripeCharges.map(({ amount }) => amount));
  const collected = byCard + sum(member.cash.map(({ cents }) => cents));
  const standing = invoices.filter(({ status }) => status !== 'void');
  const carried = sum(standing.map((invoice) => invoice.totalCents - planCharges(invoice)));
  const waiting =
    sum(records.charges.map((charge: any) => charge.amount_cents - charge.written_off_cents)) -
    carried;
  check(
    'cents collected or waiting for the next invoice',
    collected + waiting + stripe.stripeBalance,
    owed,
  );

  const feesCharged = records.charges.filter((charge: any) => charge.kind === 'late-fee');
  check('late fees', feesCharged.length, lateFees);
  check('open invoices', invoices.filter(({ status }) => status === 'open').length, 0);
  check('status', records.status, terms.status);

  const ours = records.invoices
    .filter(
      (invoice: any) =>
        invoice.stripe_invoice_id && invoice.status !== 'void' && invoice.total_cents > 0,
    )
    .map((invoice: any) => `${invoice.stripe_invoice_id} ${invoice.status} ${invoice.total_cents}`);
  const theirs = stripe.stripeInvoices
    .filter(({ status, total }) => status !== 'void' && total !== 0)
    .map(({ id, status, total }) => `${id} ${status} ${total}`);
  check(
    'invoices that Stripe lacks',
    ours.filter((one: string) => !theirs.includes(one)),
    [],
  );
  check(
    'invoices that only Stripe has',
    theirs.filter((one) => !ours.includes(one)),
    [],
  );
  const cardPayments = invoices
    .flatMap(({ payments }) => payments)
    .filter(({ method }) => method === 'card');
  check(
    'card payments',
    sum(cardPayments.map(({ amountCents }) => amountCents)),
    byCard + stripe.stripeBalance,
  );
  const isLive = terms.byCard && (terms.status === 'active' || terms.status === 'paused');
  if (!isLive || stripe.stripeSubscriptions.length > 1) {
    check('live subscriptions at Stripe', stripe.stripeSubscriptions.length, Number(isLive));
  }

  const mailed = (kind: string) => records.mails.filter((mail: any) => mail.kind === kind).length;
  check('unsent mails', records.mails.filter((mail: any) => mail.status !== 'sent').length, 0);
  check('mails received', inbox.length, records.mails.length);
  check('late fee mails', mailed('late-fee'), lateFees);
  check(
    'welcome mails',
    mailed('welcome'),
    Number(terms.status !== 'pending' && terms.bills.length > 0),
  );

  const story = [
    ...member.diary,
    ...terms.bills.map(({ day, cents }) => `${dateOf(day)} MODEL ${cents}`),
    ...invoices.map(
      ({ date, status, lines }) =>
        `${date} OURS ${status} ${lines.map((line) => `${line.description} ${line.amountCents}`).join('; ')}`,
    ),
  ].sort();
  return {
    problem: problems.length > 0 && [`Member ${member.number}`, ...problems, ...story].join('\n  '),
    figures: { invoices: invoices.length, cents: collected, lateFees, mails: inbox.length },
  };
}

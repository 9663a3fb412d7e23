import { notePrinted } from '../../supabase/functions/_shared/contract/billing/statements.ts';
import { undoClosure } from '../../supabase/functions/_shared/contract/closures/closures.ts';
import { readRelease } from '../releases/release.ts';
import { moveTo, runBadly } from './days.ts';
import type { Courier } from './mischief.ts';
import { recordCheck } from './happenings/payments.ts';
import { dateOf, dayOf, daysUntil, nextFirst, type Day } from './model/calendar.ts';
import { Card } from './model/card.ts';
import { sum } from './model/money.ts';
import { Property } from './model/property.ts';
import { addMember, type World } from './world.ts';

const JOBS = ['hand-over', 'checkouts', 'invoices', 'cards'];

const BILLED_AND_OWED = `
  select s.id, a.stripe_customer_id, private.balance(a.id)::int as balance,
    (select coalesce(sum(total_cents), 0)::int from invoices where account_id = a.id and issued_on >= $1) as billed
  from subscriptions s join accounts a on a.id = s.account_id`;

/** By the release's own word: what each owed when it stopped, and what it was to bill on the 1st. */
async function compareWithCast({ stack, report }: World, version: string, first: string) {
  const { cast, stoppedAt } = readRelease(version);
  const rows = await stack.sql(BILLED_AND_OWED, [first]);
  const charges = await stack.stripe.dashboard.charges
    .list({ limit: 100, created: { gte: Date.parse(stoppedAt) / 1000 } })
    .autoPagingToArray({ limit: 10_000 });

  for (const [name, { id, owedCents, nextCharge }] of Object.entries(cast)) {
    const { balance, billed, stripe_customer_id } = rows.find((row) => row.id === id);
    const own = charges.filter(({ paid, customer }) => paid && customer === stripe_customer_id);
    const owed = balance - billed + sum(own.map(({ amount }) => amount));
    const due = nextCharge?.date === first ? nextCharge.totalCents : 0;
    if (owed === owedCents && billed === due) continue;
    report(`${name} owed ${owed} and was billed ${billed}, not ${owedCents} and ${due}`);
  }
}

const WAITING = `
  select coalesce(sum(waiting_cents), 0)::int as cents from private.charge_balances where account_id = $1`;

const ACCOUNTS = `
  select s.account_id, s.id, s.status, s.start_date, s.end_date, 
    a.card is not null as has_card, a.stripe_customer_id, a.knows_our_bills, private.balance(a.id)::int as balance,
    (select email from private.billing_contacts where account_id = a.id limit 1),
    (select jsonb_build_object(
      'percent', (card_fee ->> 'basisPoints')::int / 100.0, 'fixed', card_fee -> 'fixedCents', 'late', late_fee_cents
    ) from private.account_fees where account_id = a.id) as fees,
    (select coalesce(jsonb_agg(i), '[]') from subscription_items i where subscription_id = s.id) as items,
    (select coalesce(jsonb_agg(h), '[]') from holds h where subscription_id = s.id) as holds,
    (select coalesce(jsonb_agg(p), '[]') from billed_periods p where subscription_id = s.id) as billed,
    (select coalesce(-sum(amount_cents), 0)::int from entries
      where account_id = a.id and kind = 'payment' and method = 'card' and reason is null) as paid_by_card
  from subscriptions s join accounts a on a.id = s.account_id
  where s.archived_at is null and not s.is_unpaid_checkout
  order by s.created_at`;

function propertyOf(row: any, today: Day) {
  const pricesOn = (day: Day) =>
    new Map<string, number>(
      row.items
        .filter(({ starts_on }: any) => !starts_on || dayOf(starts_on) <= day)
        .filter(({ ends_on }: any) => !ends_on || dayOf(ends_on) >= day)
        .map((item: any) => [item.plan_id, item.price_cents]),
    );
  const property = new Property(dayOf(row.start_date), pricesOn(today));
  property.plans.push({ from: nextFirst(today), prices: pricesOn(nextFirst(today)) });
  return Object.assign(property, {
    id: row.id,
    status: row.status,
    openFrom: today,
    lastDay: row.end_date && row.status !== 'cancelled' ? dayOf(row.end_date) : Infinity,
    holds: row.holds.map(({ id, starts_on, ends_on }: any) => ({
      id,
      from: dayOf(starts_on),
      to: dayOf(ends_on),
    })),
    billed: row.billed.map(({ starts_on, ends_on, amount_cents }: any) => ({
      days: daysUntil(dayOf(starts_on), dayOf(ends_on) + 1),
      cents: amount_cents,
    })),
  });
}

/** The model takes each account's terms as they are stored, and starts it from a balance of nothing. */
async function adopt(world: World) {
  for (const row of await world.stack.sql(ACCOUNTS)) {
    const member = addMember(world, row.account_id, row.email);
    const { model } = member;
    const property = propertyOf(row, world.today);
    if (row.balance > 0) {
      model.ledger.addInvoice(world.today, property).cents = row.balance;
      await recordCheck({ world, member, dice: world.diceFor(member.number) }, row.balance);
      // It paid invoices that the model has never seen, so it must not bounce.
      model.ledger.money[0].id = undefined;
    }
    // Read after the check, which takes back a fee that the release charged for a waived fee alone.
    const [waiting] = await world.stack.sql(WAITING, [member.id]);
    if (waiting.cents !== 0) model.ledger.addCharge(world.today, property, waiting.cents);
    if (row.has_card) {
      await world.stack.stripe.declineCards(row.stripe_customer_id, false);
      model.card = new Card();
    }
    member.paidByCardBefore = row.paid_by_card;
    model.properties.push(property);
    model.fees = row.fees;
    if (!row.knows_our_bills) {
      await world.admin.call(notePrinted, { params: { id: member.id } });
    }
  }
}

/** The model keeps no schedule, and so cannot know whom a closure that is still to come will credit. */
async function undoComingClosures({ stack, admin }: World) {
  const coming = await stack.sql(
    'select id from closures where starts_on > private.today() and undone_at is null',
  );
  for (const params of coming) await admin.call(undoClosure, { params });
}

/** Lives through the upgrade and the 1st after it while things fail. */
export async function handOver(world: World, courier: Courier, version: string) {
  const first = nextFirst(world.today);
  // Twice before Stripe would renew, once while its invoices would be drafts, and once after.
  for (const [day, hour] of [
    [world.today, 22],
    [first, 5],
    [first, 12.5],
    [first, 15],
  ]) {
    await moveTo(world, day, hour);
    await runBadly(world, courier, 'hand-over', JOBS);
  }
  for (const hour of [17, 19]) {
    await moveTo(world, first, hour);
    for (const job of JOBS) await world.stack.runJobs(job);
  }
  await compareWithCast(world, version, dateOf(first));
  await undoComingClosures(world);
  await adopt(world);
  await world.stack.runJobs('mail');
}

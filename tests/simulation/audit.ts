import { getAccount } from '../../supabase/functions/_shared/contract/accounts/accounts.ts';
import { dateOf } from './model/calendar.ts';
import type { Money } from './model/ledger.ts';
import { sum } from './model/money.ts';
import type { Member, World } from './world.ts';

const PAGE = { limit: 100 };
const EVERY = { limit: 10_000 };

const BOOKS = `
  select a.id, coalesce(e.balance, 0)::int as balance, coalesce(e.card, 0)::int as "paid by card",
    coalesce(c.waiting, 0)::int as waiting
  from accounts a
  left join (
    select account_id, sum(amount_cents) as balance,
      -sum(amount_cents) filter (where kind = 'payment' and method = 'card' and reason is null) as card
    from private.ledger group by 1
  ) as e on e.account_id = a.id
  left join (
    select account_id, sum(waiting_cents) as waiting from private.charge_balances group by 1
  ) as c on c.account_id = a.id`;

const total = (money: Money[], kind: Money['kind']) =>
  sum(money.filter((each) => each.kind === kind).map(({ cents }) => cents));

async function storyOf({ stack }: World, { id, diary, model: { ledger } }: Member) {
  const ours = await stack.sql(
    `select booked_on as date, description, amount_cents from private.ledger where account_id = $1
     union all
     select private.island_date(created_at), 'waiting: ' || description, amount_cents from charges where account_id = $1`,
    [id],
  );
  const modelled = [
    ...ledger.invoices.map(({ day, property, cents }) => [
      day,
      `invoice #${property.number}`,
      cents,
    ]),
    ...ledger.money.map(({ day, kind, cents }) => [day, kind, -cents]),
    ...ledger.charges.map(({ day, cents }) => [day, 'waiting', cents]),
  ];
  return [
    ...diary,
    ...modelled.map(([day, what, cents]) => `${dateOf(Number(day))} MODEL ${what} ${cents}`),
    ...ours.map((row) => `${row.date} OURS  ${row.description} ${row.amount_cents}`),
  ].sort();
}

/** Holds every account to the model. One that differs keeps its story up to that moment. */
export async function compareBooks(world: World) {
  const rows = await world.stack.sql(BOOKS);
  for (const member of world.members.filter(({ story }) => !story)) {
    const { ledger } = member.model;
    const found = rows.find(({ id }) => id === member.id);
    const { balance, waiting } = ledger;
    const paidByCard = member.paidByCardBefore + total(ledger.money, 'card');
    for (const [what, cents] of Object.entries({ balance, waiting, 'paid by card': paidByCard })) {
      if (found[what] === cents) continue;
      const when = new Date(world.now).toISOString();
      member.mishap ??= `${what} at ${when}: found ${found[what]}, expected ${cents}`;
    }
    if (!member.mishap) continue;
    member.story = [`Account ${member.number}`, member.mishap, ...(await storyOf(world, member))];
    world.report(member.story.join('\n  '));
  }
  world.count('books compared with the model');
}

const CARD_ENTRIES = `
  select coalesce(e.reason::text, 'payment') || ' ' || c.stripe_payment_intent_id || ' ' || abs(e.amount_cents) as line
  from entries e
  left join private.card_entries c on c.entry_id = case e.kind when 'payment' then e.id else e.corrects_id end
  where e.method = 'card'`;

function differences(what: string, ours: string[], theirs: string[]) {
  const left = [...theirs];
  const extra = ours.filter((line) => !left.includes(line) || !left.splice(left.indexOf(line), 1));
  return [
    ...extra.map((line) => `${what} lacks: ${line}`),
    ...left.map((line) => `Only ${what} has: ${line}`),
  ];
}

/** Each payment, refund and dispute, by its PaymentIntent and amount. */
async function compareWithStripe({ stack }: World) {
  const { charges, refunds, disputes, subscriptions } = stack.stripe.dashboard;
  const theirs = [
    ...(await charges.list(PAGE).autoPagingToArray(EVERY))
      .filter(({ paid }) => paid)
      .map((each) => `payment ${each.payment_intent} ${each.amount}`),
    ...(await refunds.list(PAGE).autoPagingToArray(EVERY)).map(
      (each) => `refund ${each.payment_intent} ${each.amount}`,
    ),
    ...(await disputes.list(PAGE).autoPagingToArray(EVERY)).flatMap((each) =>
      ['dispute', ...(each.status === 'won' ? ['returned'] : [])].map(
        (what) => `${what} ${each.payment_intent} ${each.amount}`,
      ),
    ),
    ...(await subscriptions.list()).data.map(({ id }) => `live subscription ${id}`),
  ];
  const ours = await stack.sql(CARD_ENTRIES);
  const lines = ours.map(({ line }) => String(line));
  return { problems: differences('Stripe', lines, theirs), cardEntries: lines.length };
}

async function compareMail({ stack }: World, since: number) {
  const queued = await stack.sql(
    `select recipient || ' ' || coalesce(subject, kind) as line from mail_outbox
     where (coalesce(sent_at, created_at) >= $1 or status = 'queued')
       and way = 'mail' and coalesce(fate not in ('overtaken', 'expired'), true)`,
    [new Date(since).toISOString()],
  );
  const lines = queued.map(({ line }) => String(line));
  const received = (await stack.inbox()).map(({ to, subject }) => `${to} ${subject}`);
  return { problems: differences('The inbox', lines, received), mails: received.length };
}

/** At the end: the balance and statuses that the office sees, Stripe's records, and the mail. */
export async function audit(world: World, since: number) {
  for (const { id, number, model, mishap } of world.members) {
    const shown = await world.admin.call(getAccount, { params: { id } });
    const found = shown.properties.map((each) => `${each.subscriptionId} ${each.status}`);
    const expected = model.properties.flatMap((each) =>
      each.isDeleted ? [] : `${each.id} ${each.status}`,
    );
    const problems = differences(
      `the model of account ${number}`,
      [`balance ${shown.balanceCents}`, ...found],
      [`balance ${model.ledger.balance}`, ...expected],
    );
    if (!mishap) problems.forEach(world.report);
  }
  const stripe = await compareWithStripe(world);
  const mail = await compareMail(world, since);
  [...stripe.problems, ...mail.problems].forEach(world.report);

  const ledgers = world.members.map(({ model }) => model.ledger);
  const money = ledgers.flatMap((ledger) => ledger.money);
  return {
    accounts: world.opened,
    'with several properties': world.members.filter(({ model }) => model.properties.length > 1)
      .length,
    invoices: sum(ledgers.map(({ invoices }) => invoices.length)),
    'late fees': ledgers.flatMap(({ charges }) => charges).filter((each) => each.isLateFee).length,
    'cents by card': total(money, 'card'),
    'cents by check': total(money, 'check'),
    'card entries matched with Stripe': stripe.cardEntries,
    mails: mail.mails,
  };
}

import { randomUUID } from 'node:crypto';
import {
  getAccount,
  resumeCharges,
} from '../../../supabase/functions/_shared/contract/accounts/accounts.ts';
import * as billing from '../../../supabase/functions/_shared/contract/billing/billing.ts';
import { refundPayment } from '../../../supabase/functions/_shared/contract/billing/payments.ts';
import { insist } from '../mischief.ts';
import { atUtcHour } from '../model/calendar.ts';
import { Card } from '../model/card.ts';
import { signedIn, type Happening, type Member, type Scene, type World } from '../world.ts';
import { enterCard, isCustomer } from './signups.ts';

const DECLINES = {
  soft: 'insufficient_funds',
  hard: 'lost_card',
  present: 'authentication_required',
} as const;

async function stripeCustomer({ world, member }: Scene) {
  const account = await world.admin.call(getAccount, { params: { id: member.id } });
  return account.stripeCustomerId ?? '';
}

async function saveCard(scene: Scene) {
  const { world, member, dice } = scene;
  const customer = await signedIn(scene);
  const query = { accountId: member.id };
  const { url } = await insist(world, dice, () =>
    customer.call(billing.createPortalSession, { query }),
  );
  await enterCard(world, url);
  member.model.card = new Card();
}

/** The newest card payment, if it is recent and none of it has gone back. */
function lastCharge({ model }: Member, { today }: World) {
  const charges = model.ledger.money.filter(({ kind }) => kind === 'card');
  const last = charges.sort((a, b) => a.order - b.order).at(-1);
  return last && last.day > today - 60 && !last.takenBack ? last : undefined;
}

async function findLastCharge({ world, member }: Scene) {
  const money = lastCharge(member, world)!;
  const [{ id, intent }] = await world.stack.sql(
    `select l.id, c.stripe_payment_intent_id as intent
     from private.ledger l join private.card_entries c on c.entry_id = l.id
     where l.account_id = $1 and l.kind = 'payment' and l.reason is null and l.amount_cents = -$2::int
     order by l.position desc limit 1`,
    [member.id, money.cents],
  );
  return { money, id, intent };
}

/** Reconciliation runs once a day, so what only it may find happens in the day's last sitting. */
const isAfternoon = ({ now, today }: World) => now >= atUtcHour(today, 12);

const refunding = (name: string, inDashboard: boolean): Happening => ({
  name,
  perYear: 0.13,
  applies: (member, world) => isAfternoon(world) && lastCharge(member, world),
  async make(scene) {
    const { world, member, dice } = scene;
    const { money, id, intent } = await findLastCharge(scene);
    const amount = dice.pick([money.cents, dice.between(1, money.cents)]);
    if (inDashboard) {
      await world.stack.stripe.dashboard.refunds.create({ payment_intent: intent, amount });
      world.behind.add('reconciliation');
    } else {
      const parts = { params: { id }, body: { amountCents: amount, onceKey: randomUUID() } };
      await insist(world, dice, () => world.admin.call(refundPayment, parts));
    }
    member.model.ledger.refund(world.today, money, amount);
    member.model.review(world.today);
    return `${amount} of ${money.cents}`;
  },
});

export const cardHappenings: Happening[] = [
  {
    name: 'card starts failing',
    perYear: 0.35,
    applies: ({ model }) => model.card?.bank === 'pays',
    async make(scene) {
      const answer = scene.dice.pick(['soft', 'soft', 'hard', 'present'] as const);
      await scene.world.stack.stripe.declineCards(await stripeCustomer(scene), DECLINES[answer]);
      scene.member.model.card!.bank = answer;
      return answer;
    },
  },
  {
    name: 'card works again',
    perYear: 20,
    applies: ({ model }) => model.card?.bank === 'soft' && model.ledger.balance > 0,
    async make(scene) {
      await scene.world.stack.stripe.declineCards(await stripeCustomer(scene), false);
      scene.member.model.card!.bank = 'pays';
    },
  },
  {
    name: 'card replaced',
    perYear: 14,
    applies: ({ model, email }) =>
      email && model.card && model.card.bank !== 'pays' && model.ledger.balance > 0,
    async make(scene) {
      await saveCard(scene);
      // Without this event the new card would wait for the next try, which the model cannot know.
      const { stripe } = scene.world.stack;
      const events = await stripe.takeWebhooks(await stripeCustomer(scene));
      await stripe.deliver(events.findLast(({ type }) => type === 'customer.updated') ?? {});
    },
  },
  {
    name: 'move to a card',
    perYear: 0.3,
    applies: (member) => member.email && isCustomer(member) && !member.model.card,
    make: saveCard,
  },
  {
    name: 'move to invoices',
    perYear: 0.08,
    applies: (member) => isCustomer(member) && member.model.card,
    async make({ world, member: { model } }) {
      const { id } = model.properties.find((each) => each.isInService)!;
      await world.admin.call(billing.billByInvoice, { params: { id } });
      model.card = undefined;
      model.areChargesStopped = false;
    },
  },
  refunding('refund by the office', false),
  refunding("refund in Stripe's dashboard", true),
  {
    name: 'dispute',
    perYear: 0.1,
    applies: (member, world) => isAfternoon(world) && !member.dispute && lastCharge(member, world),
    async make(scene) {
      const { world, member } = scene;
      const { ledger } = member.model;
      const { money, intent } = await findLastCharge(scene);
      member.dispute = {
        id: await world.stack.stripe.openDispute(intent),
        day: world.today,
        cents: money.cents,
        invoices: ledger.invoices.filter(({ paidBy }) => paidBy.has(money)),
      };
      world.behind.add('reconciliation');
      ledger.takeBack(money, money.cents);
      member.model.areChargesStopped = true;
      member.model.review(world.today);
      return money.cents;
    },
  },
  {
    name: 'dispute decided',
    perYear: 30,
    applies: ({ dispute }, world) => isAfternoon(world) && dispute,
    async make({ world, member, dice }) {
      const { id, day, cents, invoices } = member.dispute!;
      member.dispute = undefined;
      // Left unanswered for three weeks, it is lost.
      if (world.today - day > 19 || dice.chance(0.3)) return 'lost';
      await world.stack.stripe.moveDispute(id, 'won');
      world.behind.add('reconciliation');
      world.count('dispute won');
      member.model.ledger.addMoney(world.today, 'came back', cents, invoices);
      member.model.review(world.today);
      return 'won';
    },
  },
  {
    name: 'charges resumed',
    perYear: 20,
    applies: ({ model, dispute }) => model.areChargesStopped && !dispute,
    async make({ world, member, dice }) {
      await insist(world, dice, () =>
        world.admin.call(resumeCharges, { params: { id: member.id } }),
      );
      member.model.areChargesStopped = false;
      member.model.card?.tryAgain();
    },
  },
];

import { randomUUID } from 'node:crypto';
import { testCards, type FaultRule } from '../../local/stripe/control-client.ts';
import * as billing from '../../supabase/functions/_shared/contract/billing/billing.ts';
import { addCharge } from '../../supabase/functions/_shared/contract/billing/charges.ts';
import { endHold, placeHold } from '../../supabase/functions/_shared/contract/billing/holds.ts';
import * as notice from '../../supabase/functions/_shared/contract/billing/notice.ts';
import * as requests from '../../supabase/functions/_shared/contract/requests/requests.ts';
import { dateOf, dayOfMonth, firstOf } from './calendar.ts';
import type { Dice } from './dice.ts';
import { insist, isOutage, underFault, type Courier } from './mischief.ts';
import { choosePlans, payAtCheckout } from './signups.ts';
import { attempt, note, type Member, type World } from './world.ts';

export interface Scene {
  world: World;
  courier: Courier;
  member: Member;
  dice: Dice;
}

export interface Change {
  name: string;
  /** How often it happens in a year to a subscription that it applies to. */
  perYear: number;
  applies: (member: Member, world: World) => boolean;
  /** Makes the change in the product and in the model. May give a detail for the diary. */
  make: (scene: Scene) => Promise<unknown>;
}

const is =
  (...statuses: string[]) =>
  ({ terms }: Member) =>
    statuses.includes(terms.status);
const isLive = is('active', 'paused');
const hasNotice = ({ terms }: Member) => terms.lastDay < Infinity;
const nextHold = ({ terms }: Member, { today }: World) => terms.holds.find(({ to }) => to >= today);

async function signedIn({ world, member }: Scene) {
  member.session ??= await world.stack.signIn(member.email);
  return member.session;
}

const LATE_START: FaultRule = { kind: 'act-late', matching: ['POST /v1/subscriptions '], times: 1 };

function setStatus(status: billing.SettableStatus): Change['make'] {
  return async ({ world, member, dice }) => {
    const parts = { params: { id: member.id }, body: { status } };
    const request = () => world.admin.call(billing.updateStatus, parts);
    if (dice.chance(0.1)) {
      const failure = await underFault(world, { kind: 'down', retry: false }, request).then(
        () => undefined,
        (error: unknown) => error,
      );
      if (isOutage(failure)) return 'given up: Stripe was down';
      if (failure) throw failure;
    } else {
      const startsAnew = status === 'active' && member.terms.status === 'cancelled';
      await insist(world, dice, request, startsAnew && dice.chance(0.5) ? LATE_START : undefined);
    }
    if (status === 'active') member.terms.restart(world.today);
    if (status === 'cancelled') member.terms.stopCard(world.now);
    member.terms.setStatus(status);
  };
}

/** The product hears of these only by webhook or reconciliation, so they keep clear of the 1st. */
function inDashboard(status: 'paused' | 'cancelled'): Omit<Change, 'name' | 'perYear'> {
  return {
    applies: (member, world) =>
      is('active')(member) &&
      member.terms.byCard &&
      !hasNotice(member) &&
      !nextHold(member, world) &&
      dayOfMonth(world.today) > 9 &&
      dayOfMonth(world.today) < 24,
    async make({ world, member }) {
      const { subscriptions } = world.stack.stripe.dashboard;
      const [live] = (await subscriptions.list({ customer: member.stripeCustomer })).data;
      if (!live) throw new Error('An active card customer has no subscription at Stripe.');
      if (status === 'cancelled') await subscriptions.cancel(live.id);
      else await subscriptions.update(live.id, { pause_collection: { behavior: 'void' } });
      member.terms.setStatus(status);
      member.quietUntil = firstOf(world.today) + 24;
    },
  };
}

const changes: Change[] = [
  { name: 'put on invoices', perYear: 90, applies: is('pending'), make: setStatus('active') },
  { name: 'pause', perYear: 0.9, applies: is('active'), make: setStatus('paused') },
  { name: 'resume', perYear: 12, applies: is('paused'), make: setStatus('active') },
  { name: 'cancel', perYear: 0.4, applies: isLive, make: setStatus('cancelled') },
  { name: 'reactivate', perYear: 7, applies: is('cancelled'), make: setStatus('active') },
  { name: 'pause in the dashboard', perYear: 0.6, ...inDashboard('paused') },
  { name: 'cancel in the dashboard', perYear: 0.4, ...inDashboard('cancelled') },
  {
    name: 'delete',
    perYear: 0.06,
    applies: () => true,
    async make({ world, member, dice }) {
      const parts = { params: { id: member.id } };
      await insist(world, dice, () => world.admin.call(billing.deleteSubscription, parts));
      member.terms.stopCard(world.now);
      member.terms.setStatus('cancelled');
      member.isDeleted = true;
    },
  },
  {
    name: 'notice',
    perYear: 0.7,
    applies: (member) => isLive(member) && !hasNotice(member),
    async make(scene) {
      const customer = await signedIn(scene);
      await insist(scene.world, scene.dice, () => customer.call(notice.giveOwnNotice));
      scene.member.terms.giveNotice(scene.world.today);
    },
  },
  {
    name: 'notice withdrawn',
    perYear: 6,
    applies: hasNotice,
    async make(scene) {
      const customer = await signedIn(scene);
      const { terms } = scene.member;
      const withdraw = () => customer.call(notice.withdrawOwnNotice);
      // In an outage the rest of a shortened month may become a correction, which saves a fee.
      await (terms.hasPaidFor(terms.lastDay)
        ? withdraw()
        : insist(scene.world, scene.dice, withdraw));
      terms.lastDay = Infinity;
    },
  },
  {
    name: 'plan change',
    perYear: 0.9,
    applies: isLive,
    async make({ world, member, dice }) {
      const { plans, prices } = choosePlans(world, dice);
      const parts = { params: { id: member.id }, body: { planIds: [...prices.keys()] } };
      await insist(world, dice, () => world.admin.call(billing.changePlans, parts));
      member.terms.changePlans(world.today, prices);
      return plans.map(({ key }) => key).join('+');
    },
  },
  {
    name: 'hold',
    perYear: 0.9,
    applies: (member, world) =>
      is('active')(member) && !hasNotice(member) && !nextHold(member, world),
    async make({ world, member, dice }) {
      const from = world.today + dice.between(1, 20);
      const to = from + dice.between(5, 95);
      const parts = { params: { id: member.id }, body: { from: dateOf(from), to: dateOf(to) } };
      const { id } = await insist(world, dice, () => world.admin.call(placeHold, parts));
      member.terms.holds.push({ id, from, to });
      return `${dateOf(from)} to ${dateOf(to)}`;
    },
  },
  {
    name: 'hold ended early',
    perYear: 3,
    applies: (member, world) => isLive(member) && nextHold(member, world) !== undefined,
    async make({ world, member, dice }) {
      const hold = nextHold(member, world);
      if (!hold) return;
      await insist(world, dice, () => world.admin.call(endHold, { params: { id: hold.id } }));
      hold.to = world.today - 1;
    },
  },
  {
    name: 'one-off charge or credit',
    perYear: 1,
    applies: is('active', 'paused', 'cancelled'),
    async make({ world, member, dice }) {
      const amountCents = dice.pick([1, -1]) * dice.between(100, 12_000);
      const body = { amountCents, description: 'Sample adjustment', onceKey: randomUUID() };
      const add = () => world.admin.call(addCharge, { params: { id: member.id }, body });
      await insist(world, dice, () => Promise.all([add(), add()]));
      member.extras.push(amountCents);
      return amountCents;
    },
  },
  {
    name: 'bulk pickup',
    perYear: 0.5,
    applies: (member, world) =>
      is('active')(member) &&
      !hasNotice(member) &&
      !nextHold(member, world) &&
      member.terms.firstDay <= world.today,
    async make(scene) {
      const { world, member, dice } = scene;
      const customer = await signedIn(scene);
      const body = { kind: 'bulk', details: `A mattress, ${dateOf(world.today)}` } as const;
      const { id } = await customer.call(requests.makeRequest, { body });
      const waiting = await world.admin.call(requests.listRequests, {
        query: { subscriptionId: member.id },
      });
      const version = waiting.rows.find((request) => request.id === id)?.version;
      const nextWednesday = world.today + 7 - ((world.today + 1) % 7);
      const offer = { date: dateOf(nextWednesday), priceCents: dice.between(2000, 9000) };
      await world.admin.call(requests.answerRequest, {
        params: { id },
        body: { ...offer, version },
      });
      const accept = () => customer.call(requests.acceptOffer, { params: { id }, body: offer });
      await Promise.all([accept(), accept()]);
      member.extras.push(offer.priceCents);
      return offer.priceCents;
    },
  },
  {
    name: 'card starts failing',
    perYear: 0.7,
    applies: (member) => isLive(member) && member.terms.byCard,
    make: ({ world, member }) => world.stack.stripe.declineCards(member.stripeCustomer ?? ''),
  },
  {
    name: 'move to a card',
    perYear: 1.5,
    applies: (member) => is('active')(member) && !member.terms.byCard,
    async make(scene) {
      const { world, member, dice, courier } = scene;
      const customer = await signedIn(scene);
      const { url } = await insist(world, dice, () => customer.call(billing.createPortalSession));
      member.stripeCustomer = await payAtCheckout(world, url, testCards.pays);
      await courier.deliverWell(member.stripeCustomer);
      member.terms.byCard = true;
    },
  },
  {
    name: 'move to invoices',
    perYear: 0.15,
    applies: (member) => is('active')(member) && member.terms.byCard,
    async make({ world, member, dice }) {
      const parts = { params: { id: member.id } };
      const move = () => world.admin.call(billing.billByInvoice, parts);
      // If Stripe cannot be told before it renews, the card pays that month too, with its fee.
      const isNearRenewal = dayOfMonth(world.today) === 1 || dayOfMonth(world.today) > 23;
      await (isNearRenewal ? move() : insist(world, dice, move));
      member.terms.stopCard(world.now);
      member.terms.byCard = false;
    },
  },
];

const CHANCES_A_YEAR = 160;

export async function perhapsChange(scene: Scene) {
  const { world, member, dice } = scene;
  if (member.isDeleted || member.quietUntil > world.today) return;
  const change = changes.find(
    ({ applies, perYear }) =>
      applies(member, world) && dice.chance((perYear * world.pace) / CHANCES_A_YEAR),
  );
  if (!change) return;
  await attempt(world, member, change.name, async () => {
    note(world, member, change.name, String((await change.make(scene)) ?? ''));
    member.terms.settle(world.now);
  });
}

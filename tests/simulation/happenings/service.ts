import { randomUUID } from 'node:crypto';
import * as billing from '../../../supabase/functions/_shared/contract/billing/billing.ts';
import { addCharge } from '../../../supabase/functions/_shared/contract/billing/charges.ts';
import { endHold, placeHold } from '../../../supabase/functions/_shared/contract/billing/holds.ts';
import * as notice from '../../../supabase/functions/_shared/contract/billing/notice.ts';
import * as requests from '../../../supabase/functions/_shared/contract/requests/requests.ts';
import { insist } from '../mischief.ts';
import { dateOf } from '../model/calendar.ts';
import type { Property } from '../model/property.ts';
import { signedIn, type Happening, type World } from '../world.ts';
import { choosePlans } from './signups.ts';

const is =
  (...statuses: string[]) =>
  ({ status }: Property) =>
    statuses.includes(status);
const isLive = is('active', 'paused');
const hasNotice = ({ lastDay }: Property) => lastDay < Infinity;
const nextHold = ({ holds }: Property, { today }: World) => holds.find(({ to }) => to >= today);

/** Active, with no hold or notice ahead. */
export const isUndisturbed = (property: Property, world: World) =>
  is('active')(property) && !hasNotice(property) && !nextHold(property, world);

function setStatus(status: billing.SettableStatus): Happening<Property>['make'] {
  return async ({ world, member, dice }, property) => {
    const parts = { params: { id: property.id }, body: { status } };
    await insist(world, dice, () => world.admin.call(billing.updateStatus, parts));
    member.model.setStatus(property, status, world.today);
  };
}

export const serviceChanges: Happening<Property>[] = [
  { name: 'put on invoices', perYear: 90, applies: is('pending'), make: setStatus('active') },
  { name: 'pause', perYear: 0.2, applies: is('active'), make: setStatus('paused') },
  { name: 'resume', perYear: 12, applies: is('paused'), make: setStatus('active') },
  { name: 'cancel', perYear: 0.13, applies: isLive, make: setStatus('cancelled') },
  { name: 'reactivate', perYear: 7, applies: is('cancelled'), make: setStatus('active') },
  {
    name: 'delete',
    perYear: 0.03,
    applies: () => true,
    async make({ world }, property) {
      await world.admin.call(billing.deleteSubscription, { params: { id: property.id } });
      property.setStatus('cancelled', world.today);
      property.isDeleted = true;
    },
  },
  {
    name: 'notice',
    perYear: 0.2,
    applies: (property) => isLive(property) && !hasNotice(property),
    async make({ world }, property) {
      await world.admin.call(notice.recordNotice, { params: { id: property.id } });
      property.lastDay = world.today + 30;
    },
  },
  {
    name: 'notice withdrawn',
    perYear: 6,
    applies: hasNotice,
    async make({ world, dice }, property) {
      const parts = { params: { id: property.id } };
      await insist(world, dice, () => world.admin.call(notice.withdrawNotice, parts));
      property.lastDay = Infinity;
    },
  },
  {
    name: 'plan change',
    perYear: 0.2,
    applies: (property, { today }) =>
      isLive(property) && property.planChangeDay(today) <= property.lastDay,
    async make({ world, dice }, property) {
      const { plans, prices } = choosePlans(world, dice);
      const parts = { params: { id: property.id }, body: { planIds: [...prices.keys()] } };
      await world.admin.call(billing.changePlans, parts);
      property.changePlans(world.today, prices);
      return plans.map(({ key }) => key).join('+');
    },
  },
  {
    name: 'hold',
    perYear: 0.3,
    applies: isUndisturbed,
    async make({ world, dice }, property) {
      const from = world.today + dice.pick([0, dice.between(1, 20)]);
      const to = from + dice.between(5, 95);
      const parts = { params: { id: property.id }, body: { from: dateOf(from), to: dateOf(to) } };
      const { id } = await world.admin.call(placeHold, parts);
      property.holds.push({ id, from, to });
      return `${dateOf(from)} to ${dateOf(to)}`;
    },
  },
  {
    name: 'hold ended early',
    perYear: 3,
    applies: (property, world) => isLive(property) && nextHold(property, world),
    async make({ world, dice }, property) {
      const hold = nextHold(property, world)!;
      await insist(world, dice, () => world.admin.call(endHold, { params: { id: hold.id } }));
      hold.to = world.today - 1;
    },
  },
  {
    name: 'one-off charge or credit',
    perYear: 0.25,
    applies: is('active', 'paused', 'cancelled'),
    async make({ world, member, dice }, property) {
      const amountCents = dice.pick([1, -1]) * dice.between(100, 12_000);
      const body = { amountCents, description: 'Sample adjustment', onceKey: randomUUID() };
      const add = () => world.admin.call(addCharge, { params: { id: property.id }, body });
      await Promise.all([add(), add()]);
      member.model.ledger.addCharge(world.today, property, amountCents);
      return amountCents;
    },
  },
  {
    name: 'bulk pickup',
    perYear: 0.1,
    applies: (property, world, { email }) =>
      email && isUndisturbed(property, world) && property.firstDay <= world.today,
    async make(scene, property) {
      const { world, member, dice } = scene;
      const customer = await signedIn(scene);
      const query = { subscriptionId: property.id };
      const body = { ...query, kind: 'bulk', details: `A sofa, ${dateOf(world.today)}` } as const;
      const { id } = await customer.call(requests.makeRequest, { body });
      const waiting = await world.admin.call(requests.listRequests, { query });
      const version = waiting.rows.find((request) => request.id === id)?.version;
      const nextWednesday = world.today + 7 - ((world.today + 1) % 7);
      const offer = { date: dateOf(nextWednesday), priceCents: dice.between(2000, 9000) };
      await world.admin.call(requests.answerRequest, {
        params: { id },
        body: { ...offer, version },
      });
      const accept = () => customer.call(requests.acceptOffer, { params: { id }, body: offer });
      await Promise.all([accept(), accept()]);
      member.model.ledger.addCharge(world.today, property, offer.priceCents);
      return offer.priceCents;
    },
  },
];

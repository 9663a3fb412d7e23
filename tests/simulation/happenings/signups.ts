import { testCards } from '../../../local/stripe/control-client.ts';
import { addProperty } from '../../../supabase/functions/_shared/contract/billing/checkout.ts';
import { addSubscription } from '../../../supabase/functions/_shared/contract/subscriptions/customers.ts';
import type { Dice } from '../dice.ts';
import { insist } from '../mischief.ts';
import { dateOf } from '../model/calendar.ts';
import { Property } from '../model/property.ts';
import { addMember, note, signedIn, type Happening, type Member, type World } from '../world.ts';

export function choosePlans(world: World, dice: Dice) {
  const plans = dice.shuffle(world.plans).slice(0, dice.pick([1, 1, 1, 2]));
  return { plans, prices: new Map(plans.map(({ id, cents }) => [id, cents])) };
}

/** The event may be lost, and the product then asks once the page has run out. */
export async function enterCard(world: World, url: string, card: string = testCards.pays) {
  const { status } = await world.stack.pay(url, card);
  if (status >= 400) throw new Error(`${url} answered ${status}.`);
  world.behind.add('retries');
}

export const isCustomer = ({ model }: Member) => model.properties.some((each) => each.isInService);

function newProperty(world: World, dice: Dice) {
  const { plans, prices } = choosePlans(world, dice);
  const firstDay = world.today + dice.pick([0, 0, 0, dice.between(1, 10), dice.between(10, 70)]);
  const property = new Property(firstDay, prices);
  const form = {
    firstName: 'Marva',
    lastName: `Sample ${property.number}`,
    phone: '340-555-0142',
    address: `${property.number} Simulation Hill`,
    areaId: dice.pick(world.areaIds),
    plans: plans.map(({ key }) => key),
    planIds: [...prices.keys()],
    startDate: dateOf(firstDay),
    agreeToTerms: true,
  };
  const detail = `#${property.number} ${form.plans.join('+')} from ${form.startDate}`;
  return { property, form, detail };
}

async function findSignup({ stack }: World, checkoutUrl: string) {
  const find = 'select id, account_id from subscriptions where stripe_session_id = $1';
  return (await stack.sql(find, [checkoutUrl.split('/').at(-1)]))[0];
}

export async function signUp(world: World, number: number) {
  const dice = world.diceFor(`signup ${number}`);
  const { property, form, detail } = newProperty(world, dice);
  const email = `member-${number}@example.com`;
  const { checkoutUrl } = await insist(world, dice, () => world.stack.signUp({ ...form, email }));
  const stored = await findSignup(world, checkoutUrl);
  const member = addMember(world, stored.account_id, email);
  Object.assign(property, { id: stored.id, isNewSignup: true });
  member.model.properties.push(property);
  note(world, member, 'signup', detail);

  if (dice.chance(0.15)) await enterCard(world, checkoutUrl, testCards.declines);
  if (dice.chance(0.3)) return note(world, member, 'checkout abandoned');
  await enterCard(world, checkoutUrl);
  member.model.payCheckout(property, world.now, true);
}

export const moreProperties: Happening[] = [
  {
    name: 'property added by the office',
    perYear: 0.08,
    applies: isCustomer,
    async make({ world, member, dice }) {
      const { property, form, detail } = newProperty(world, dice);
      const body = { ...form, email: member.email, accountId: member.id };
      property.id = (await world.admin.call(addSubscription, { body })).id;
      property.setStatus('active', world.today);
      member.model.properties.push(property);
      return detail;
    },
  },
  {
    name: 'property added by the customer',
    perYear: 0.08,
    applies: (member) => isCustomer(member) && member.email,
    async make(scene) {
      const { world, member, dice } = scene;
      const { property, form, detail } = newProperty(world, dice);
      const customer = await signedIn(scene);
      const body = { ...form, accountId: member.id };
      const { checkoutUrl } = await insist(world, dice, () => customer.call(addProperty, { body }));
      property.id = (await findSignup(world, checkoutUrl)).id;
      await enterCard(world, checkoutUrl);
      member.model.properties.push(property);
      member.model.payCheckout(property, world.now, member.model.card !== undefined);
      return detail;
    },
  },
];

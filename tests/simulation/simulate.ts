import { listAreas } from '../../supabase/functions/_shared/contract/settings/areas.ts';
import { createPlan, listPlans } from '../../supabase/functions/_shared/contract/plans/plans.ts';
import { startStack, type TestStack } from '../support/stack.ts';
import { audit } from './audit.ts';
import { atUtcHour, dateOf, dayOf, daysUntil, firstOf, nextFirst, type Day } from './calendar.ts';
import { liveOneDay, settleUp } from './days.ts';
import { createDice } from './dice.ts';
import { createCourier } from './mischief.ts';
import { sum } from './model.ts';
import type { World } from './world.ts';

export interface Scale {
  seed: string;
  customers: number;
  months: number;
  /** Multiplies how often each subscription is changed, so that a small run meets every change. */
  pace: number;
}

const START = dayOf('2027-01-12');

async function createWorld(stack: TestStack, { seed, pace }: Scale, tally: Map<string, number>) {
  const admin = await stack.admin();
  for (const [name, price] of [
    ['Odd', '19.99'],
    ['Tiny', '1.05'],
  ]) {
    await admin.call(createPlan, { body: { name, price, features: ['Sample'] } });
  }
  await stack.stripe.holdWebhooks('');
  const world: World = {
    stack,
    admin,
    plans: (await admin.call(listPlans)).map(({ id, name, price }) => ({
      id,
      key: name.toLowerCase().replace(' plan', ''),
      cents: Number(price.replace('.', '')),
    })),
    areaIds: (await admin.call(listAreas)).map(({ id }) => id),
    members: [],
    pace,
    now: 0,
    today: 0,
    diceFor: (purpose) => createDice(`${seed} ${world.now} ${purpose}`),
    count: (what, times = 1) => void tally.set(what, (tally.get(what) ?? 0) + times),
  };
  return world;
}

export async function simulate(scale: Scale, onMonth?: (month: string) => void) {
  const { seed, customers, months } = scale;
  const now = new Date(atUtcHour(START, 14)).toISOString();
  const stack = await startStack({ now, scheduler: false, printsErrors: false });
  try {
    const tally = new Map<string, number>();
    const world = await createWorld(stack, scale, tally);
    const courier = createCourier(world);
    const end = Array.from({ length: months }).reduce<Day>(nextFirst, START) + 11;
    const dice = createDice(seed);
    const signupDays = Array.from(
      { length: customers },
      () => START + 3 * dice.between(0, Math.floor((end - START) / 20)),
    );

    for (const day of daysUntil(START, end)) {
      if (day === firstOf(day)) onMonth?.(dateOf(day).slice(0, 7));
      const signups = signupDays.flatMap((signupDay, number) =>
        signupDay === day ? [number] : [],
      );
      await liveOneDay(world, courier, day, signups);
    }
    await settleUp(world, end);

    const audits = [];
    for (const member of world.members) audits.push(await audit(world, member));
    const figures = audits.map((result) => result.figures);
    return {
      problems: audits.flatMap(({ problem }) => problem || []),
      tally: Object.fromEntries([...tally].sort()),
      invoices: sum(figures.map(({ invoices }) => invoices)),
      cents: sum(figures.map(({ cents }) => cents)),
      lateFees: sum(figures.map(({ lateFees }) => lateFees)),
      mails: sum(figures.map(({ mails }) => mails)),
    };
  } finally {
    await stack.stop();
  }
}

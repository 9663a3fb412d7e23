import { createPlan, listPlans } from '../../supabase/functions/_shared/contract/plans/plans.ts';
import { listAreas } from '../../supabase/functions/_shared/contract/settings/areas.ts';
import { readRelease } from '../releases/release.ts';
import { startStack, type OwnStack } from '../support/stack.ts';
import { audit } from './audit.ts';
import { createBookkeeper } from './bookkeeper.ts';
import { liveOneDay, settleUp } from './days.ts';
import { createDice } from './dice.ts';
import { createCourier } from './mischief.ts';
import { Business } from './model/business.ts';
import { dateOf, dayAt, daysUntil, firstOf, nextFirst, type Day } from './model/calendar.ts';
import { handOver } from './release.ts';
import type { World } from './world.ts';

export interface Scale {
  seed: string;
  /** How many sign up. Transfers open more. */
  customers: number;
  months: number;
  /** Multiplies how often the rare things happen. */
  pace: number;
  /** Happenings that a small run must not miss. */
  awaited?: string[];
  /** Starts on this release's data, as it stopped, and hands over. */
  release?: string;
}

const START = '2027-01-11T14:00:00Z';

async function createWorld(
  stack: OwnStack,
  { seed, pace, awaited }: Scale,
  records: Pick<World, 'count' | 'report'>,
) {
  const admin = await stack.admin();
  for (const [name, price] of [
    ['Odd', '19.99'],
    ['Tiny', '1.05'],
  ]) {
    await admin.call(createPlan, { body: { name, price, features: ['Sample'] } });
  }
  await stack.stripe.holdWebhooks('');
  const [fees] = await stack.sql(
    'select fee_basis_points / 100.0::float as percent, fee_fixed_cents as fixed, late_fee_cents as late from settings',
  );
  const world: World = {
    ...records,
    stack,
    admin,
    plans: (await admin.call(listPlans)).map(({ id, name, price }) => ({
      id,
      key: name.toLowerCase().replace(' plan', ''),
      cents: Number(price.replace('.', '')),
    })),
    areaIds: (await admin.call(listAreas)).map(({ id }) => id),
    fees,
    business: new Business(),
    members: [],
    opened: 0,
    kills: 0,
    pace,
    awaited: new Set(awaited),
    now: 0,
    today: dayAt((await stack.now()).getTime()),
    behind: new Set(),
    diceFor: (purpose) => createDice(`${seed} ${world.now} ${purpose}`),
  };
  return world;
}

/** `say` is told of each month as it begins, and of each problem as it is found. */
export async function simulate(scale: Scale, say?: (news: string) => void) {
  const { seed, customers, months, release } = scale;
  const now = release ? readRelease(release).stoppedAt : START;
  const stack = await startStack({ now, release, scheduler: false, printsErrors: false });
  try {
    const tally = new Map<string, number>();
    const problems: string[] = [];
    const world = await createWorld(stack, scale, {
      count: (what, times = 1) => void tally.set(what, (tally.get(what) ?? 0) + times),
      report(problem) {
        problems.push(problem);
        say?.(problem);
      },
    });
    const courier = createCourier(world);
    const bookkeeper = createBookkeeper(world);

    if (release) await handOver(world, courier, release);

    const start = world.today + 1;
    const end = Array.from({ length: months }).reduce<Day>(nextFirst, start) + 11;
    const dice = createDice(seed);
    const signupDays = Array.from(
      { length: customers },
      () => start + 3 * dice.between(0, Math.floor((end - start) / 20)),
    );
    for (const day of daysUntil(start, end)) {
      if (day === firstOf(day)) say?.(dateOf(day).slice(0, 7));
      const signups = signupDays.flatMap((each, number) => (each === day ? [number] : []));
      await liveOneDay(world, courier, day, signups);
      if (world.today === day) await bookkeeper.closeWhatHasEnded();
    }
    await settleUp(world, end);
    await bookkeeper.audit();

    const figures = await audit(world, Date.parse(now));
    return { problems, figures, tally: Object.fromEntries([...tally].sort()) };
  } finally {
    await stack.stop();
  }
}

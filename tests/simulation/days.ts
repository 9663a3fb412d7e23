import { compareBooks } from './audit.ts';
import { killInMidCharge } from './crashes.ts';
import { perhapsAct } from './happenings/index.ts';
import { signUp } from './happenings/signups.ts';
import { closeForStorm } from './happenings/storms.ts';
import { failSomeMail, perhapsUnderFault, underFault, type Courier } from './mischief.ts';
import { atUtcHour, dayOfMonth, HOUR_MS, type Day } from './model/calendar.ts';
import type { World } from './world.ts';

const BILLING_JOBS = ['checkouts', 'invoices', 'cards'];
/** On the other days no job runs, no webhook arrives, and nobody calls. */
const SHARE_OF_DAYS_AWAKE = 0.22;
/** Longer than a page of Stripe's stays open, or a failure is left before the next try. */
const WAIT_MS = 2 * HOUR_MS;

export async function moveTo(world: World, day: Day, utcHour: number) {
  world.now = atUtcHour(day, utcHour);
  world.today = day;
  await world.stack.setClock(new Date(world.now));
}

async function wait({ stack }: World) {
  await stack.setClock(new Date((await stack.now()).getTime() + WAIT_MS));
}

async function runJobs({ stack }: World, names = BILLING_JOBS) {
  for (const name of names) await stack.runJobs(name);
}

/** The jobs, perhaps twice at once, race the webhooks while Stripe fails. */
export async function runBadly(world: World, courier: Courier, when: string, names?: string[]) {
  const dice = world.diceFor(when);
  const runs = dice.pick([0, 1, 1, 2]);
  world.count(['jobs skipped', 'jobs run', 'jobs run twice at once'][runs]);
  await perhapsUnderFault(world, dice, () =>
    Promise.all([
      courier.deliverBadly(dice),
      ...Array.from({ length: runs }, () => runJobs(world, names)),
    ]),
  );
}

/** With nothing failing, the product must find its own way to what the model has. */
async function catchUp(world: World) {
  if (world.behind.has('retries')) await wait(world);
  if (world.behind.has('reconciliation')) await world.stack.runJobs('reconciliation');
  world.behind.clear();
  await runJobs(world);
  for (const { model } of world.members) model.chargeCard(world.now);
  await compareBooks(world);
}

async function sendMail(world: World) {
  const dice = world.diceFor('mail');
  if (dice.chance(0.25)) {
    await failSomeMail(world, dice);
    await world.stack.runJobs('mail');
    // The provider forgets an idempotency key after a day, so the outbox gets its retry before then.
    await world.stack.mendMail();
    await wait(world);
  }
  await world.stack.runJobs('mail');
}

async function sitting(world: World, courier: Courier, signups: number[], isAfternoon: boolean) {
  const dice = world.diceFor('sitting');
  const cardsDue = world.members.filter(({ model }) => model.cardDue(world.now)).length;
  if (cardsDue > 2 && dice.chance(0.7)) await killInMidCharge(world, dice);
  await runBadly(world, courier, 'before');
  await catchUp(world);

  for (const member of [...world.members]) await perhapsAct(world, member);
  for (const number of signups) await signUp(world, number);

  await runBadly(world, courier, 'after');
  await catchUp(world);
  if (!isAfternoon) return;
  await sendMail(world);
  if (dice.chance(world.pace / 40)) await closeForStorm(world);
}

export async function liveOneDay(world: World, courier: Courier, day: Day, signups: number[]) {
  const isFirst = dayOfMonth(day) === 1;
  const dice = world.diceFor(`day ${day}`);
  const sleeps = !dice.chance(isFirst ? 0.85 : SHARE_OF_DAYS_AWAKE);
  if (sleeps && signups.length === 0) {
    return world.count(isFirst ? '1st with no jobs at all' : 'day with no jobs at all');
  }

  // On a 1st things also happen between the statements and the card charges.
  for (const hour of isFirst ? [5, 15] : [15]) {
    await moveTo(world, day, hour);
    world.business.bill(world.now);
    if (hour === 15 && signups.length === 0 && dice.chance(isFirst ? 0.15 : 0.03)) {
      world.count('day with Stripe down');
      return underFault(world, { kind: 'down', retry: false }, () => runJobs(world));
    }
    await sitting(world, courier, hour === 15 ? signups : [], hour === 15);
  }
}

/** Nothing more goes wrong, and all that waits is done. */
export async function settleUp(world: World, day: Day) {
  await moveTo(world, day, 15);
  world.business.bill(world.now);
  await catchUp(world);
  await runJobs(world, ['reconciliation', 'mail']);
  await compareBooks(world);
}

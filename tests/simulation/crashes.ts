import type { FaultRule } from '../../local/stripe/control-client.ts';
import type { Dice } from './dice.ts';
import { recordCheck } from './happenings/payments.ts';
import { note, type World } from './world.ts';

const CONFIRM = ['POST /v1/payment_intents/', '/confirm'];

const MOMENTS: Record<string, FaultRule> = {
  'after the money was taken': { kind: 'stall-answer', matching: CONFIRM },
  'before the confirmation arrived': { kind: 'hang', matching: CONFIRM },
  'before the intent was stored': { kind: 'stall-answer', matching: ['POST /v1/payment_intents '] },
};

/** The stack logs the process id of each function that it starts. */
async function killJobs({ stack }: World) {
  const starts = (await stack.functionLog()).matchAll(/"started","function":"jobs","pid":(\d+)/g);
  process.kill(Number([...starts].at(-1)?.[1]), 'SIGKILL');
}

/** The office records a check for a bill whose card charge has gone through without our knowing. */
async function crossWithCheck(world: World, dice: Dice, call: string) {
  const [{ account_id }] = await world.stack.sql(
    'select account_id from card_attempts where stripe_payment_intent_id = $1',
    [/pi_\w+/.exec(call)?.[0]],
  );
  const member = world.members.find(({ id }) => id === account_id);
  const due = member?.model.cardDue(world.now);
  if (!member || !due) return;
  const detail = await recordCheck({ world, member, dice }, due.cents);
  note(world, member, 'check that crossed a card charge', detail);
  member.model.chargeCard(world.now, due);
}

/** Has the jobs start on the cards that are due, and kills their function in the middle of one. */
export async function killInMidCharge(world: World, dice: Dice) {
  const { stack } = world;
  const moments = Object.keys(MOMENTS);
  const moment = moments[world.kills++ % moments.length];
  await stack.runJobs('invoices');
  const fault = await stack.stripe.fail({ ...MOMENTS[moment], times: 1 });
  const run = stack.runJobs('cards').then(
    () => null,
    () => null,
  );
  const call = await Promise.race([fault.reached(), run]);
  if (call) await killJobs(world);
  await run;
  await fault.mend();
  if (!call) return;

  world.count(`function killed ${moment}`);
  world.behind.add('retries');
  if (moment === moments[0]) await crossWithCheck(world, dice, call);
}

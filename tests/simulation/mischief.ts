import type Stripe from 'stripe';
import type { FaultRule } from '../../local/stripe/control-client.ts';
import { WEBHOOK_EVENTS } from '../../supabase/functions/_shared/platform/stripe-events.ts';
import type { Dice } from './dice.ts';
import type { World } from './world.ts';

const AT_ONCE = 6;
const MOST_TRIES = 5;
const ASKED_FOR = new Set<string>(WEBHOOK_EVENTS);

/** Makes the calls that follow fail once or twice, at a random step. */
function stripeFault(dice: Dice): FaultRule {
  const kind = dice.pick([
    'lose-answer',
    'lose-answer',
    'lose-answer',
    'down',
    'rate-limited',
    'crash',
    'act-late',
  ] as const);
  return {
    kind,
    matching: kind === 'down' || kind === 'rate-limited' ? [] : ['POST /v1'],
    after: dice.between(0, 2),
    times: dice.between(1, 2),
    retry: kind === 'lose-answer' && dice.chance(0.3),
  };
}

export async function underFault<T>(world: World, rule: FaultRule, work: () => Promise<T>) {
  const fault = await world.stack.stripe.fail(rule);
  try {
    return await work();
  } finally {
    const hits = await fault.hits();
    world.count(`Stripe fault: ${rule.kind}`, hits);
    if (hits > 0) world.behind.add('retries');
    await fault.mend();
  }
}

export function perhapsUnderFault<T>(world: World, dice: Dice, work: () => Promise<T>) {
  return dice.chance(0.35) ? underFault(world, stripeFault(dice), work) : work();
}

const isOutage = (error: unknown) => /answered 50[234]/.test(String(error));

/** Does what a person does when told to try again. Any other failure is thrown. */
export function insist<T>(world: World, dice: Dice, request: () => Promise<T>) {
  const repeat = async () => {
    for (let tries = 1; ; tries += 1) {
      try {
        return await request();
      } catch (error) {
        if (!isOutage(error) || tries === MOST_TRIES) throw error;
        world.count('request repeated after a failure');
      }
    }
  };
  return perhapsUnderFault(world, dice, repeat);
}

/** Stands between Stripe and the webhook, and drops, doubles, delays and shuffles what passes. */
export function createCourier(world: World) {
  const { stripe } = world.stack;
  let delayed: Stripe.Event[] = [];

  async function send(events: Stripe.Event[]) {
    const queue = [...events];
    const work = async () => {
      for (let event = queue.shift(); event; event = queue.shift()) {
        const status = await stripe.deliver(event);
        world.count(status === 200 ? 'webhook accepted' : 'webhook failed and resent');
        if (status >= 500) delayed.push(event);
        else if (status !== 200) throw new Error(`${event.type} was answered ${status}.`);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  }

  // Stripe sends an endpoint only the events that it has asked for.
  const take = async () =>
    (await stripe.takeWebhooks('')).filter(({ type }) => ASKED_FOR.has(type));

  async function waiting() {
    const events = [...delayed, ...(await take())];
    delayed = [];
    return events;
  }

  return {
    async deliverBadly(dice: Dice) {
      const events = dice.shuffle(await waiting()).flatMap((event) => {
        const fate = dice.pick([
          'dropped',
          'dropped',
          'dropped',
          'dropped',
          'delayed',
          'doubled',
          'sent',
          'sent',
        ] as const);
        if (fate !== 'sent') world.count(`webhook ${fate}`);
        if (fate === 'delayed') delayed.push(event);
        return { dropped: [], delayed: [], doubled: [event, event], sent: [event] }[fate];
      });
      await send(events);
    },
  };
}

export type Courier = ReturnType<typeof createCourier>;

export async function failSomeMail(world: World, dice: Dice) {
  const afterSending = dice.chance(0.5);
  await world.stack.failMail({ times: dice.between(1, 3), afterSending });
  world.count(afterSending ? 'mail provider failed after sending' : 'mail provider failed');
}

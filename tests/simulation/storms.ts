import {
  createClosure,
  previewClosure,
} from '../../supabase/functions/_shared/contract/closures/closures.ts';
import { dateOf } from './calendar.ts';
import { note, type World } from './world.ts';

/**
 * Closes today with a credit. Who had a pickup is the schedule's business, so the preview is taken
 * at its word; the audit then holds billing to giving each of those credits once.
 */
export async function closeForStorm(world: World) {
  const today = dateOf(world.today);
  const creditCents = world.diceFor('storm credit').between(300, 1500);
  const body = { from: today, to: today, action: 'skip', message: 'Storm warning.', creditCents };
  const { affected } = await world.admin.call(previewClosure, { body });
  await world.admin.call(createClosure, { body });
  world.count('storm closure');
  for (const member of world.members) {
    const credit = affected.find(({ subscriptionId }) => subscriptionId === member.id)?.creditCents;
    if (!credit) continue;
    member.extras.push(-credit);
    note(world, member, 'storm credit', `${credit}`);
  }
}

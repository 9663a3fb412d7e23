import {
  createClosure,
  previewClosure,
} from '../../../supabase/functions/_shared/contract/closures/closures.ts';
import { atUtcHour, dateOf } from '../model/calendar.ts';
import { note, type World } from '../world.ts';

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
  // The credit is given once the day is over.
  await world.stack.setClock(new Date(atUtcHour(world.today + 1, 4)));
  await world.stack.runJobs('pickups');

  for (const member of world.members) {
    for (const property of member.model.properties) {
      const cents = affected.find((each) => each.subscriptionId === property.id)?.creditCents;
      if (!cents) continue;
      member.model.ledger.addCharge(world.today + 1, property, -cents);
      note(world, member, 'storm credit', cents);
    }
  }
}

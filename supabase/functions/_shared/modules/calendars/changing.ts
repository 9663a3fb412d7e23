import { z } from 'zod';
import { rentalCalendar, type RentalCalendar } from '../../contract/calendars/calendars.ts';
import { DONE } from '../../contract/fields.ts';
import { islandDate, type IslandDate } from '../../domain/island-date.ts';
import type { RequestContext } from '../../platform/context.ts';
import { nothing } from '../../platform/database.ts';
import { takeAllowance } from '../../platform/limits/allowance.ts';
import { READS } from './adding.ts';
import type { CheckoutFacts } from './facts.ts';
import { readAgain } from './read-calendar.ts';

/** Refuses a calendar that the caller's own token cannot see. The secret key then writes. */
export function requireCalendar({ db }: RequestContext, id: string): Promise<RentalCalendar> {
  return db.call('get_rental_calendar', { p_id: id }, rentalCalendar);
}

export async function readNow(
  context: RequestContext,
  id: string,
  isReallyEmpty?: boolean,
): Promise<RentalCalendar> {
  const { subscriptionId } = await requireCalendar(context, id);
  await takeAllowance(context, READS, subscriptionId);
  const url = await context.system.call('get_calendar_url', { p_id: id }, z.string());
  const read = await readAgain(
    context,
    { id, url, isReallyEmpty },
    islandDate(await context.now()),
  );
  return read ?? requireCalendar(context, id);
}

export async function remove(context: RequestContext, id: string): Promise<typeof DONE> {
  await requireCalendar(context, id);
  await context.system.call('remove_calendar', { p_id: id }, nothing);
  return DONE;
}

export async function skip(
  { system }: RequestContext,
  { subscriptionId }: CheckoutFacts,
  { date, isSkipped }: { date: IslandDate; isSkipped: boolean },
): Promise<typeof DONE> {
  const args = { p_subscription_id: subscriptionId, p_date: date, p_is_skipped: isSkipped };
  await system.call('skip_checkout', args, nothing);
  return DONE;
}

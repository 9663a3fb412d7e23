import type { z } from 'zod';
import { addDays, type IslandDate } from '../../domain/island-date.ts';
import { schedule } from '../../domain/schedule/schedule.ts';
import type { facts } from './facts.ts';

const LONGEST_DELAY_DAYS = 120;

/**
 * The subscription's first pickup. Null until it is active, and for a customer who was already
 * being served when the office entered them.
 */
export function firstPickupIn(known: z.infer<typeof facts>): IslandDate | null {
  const [service] = known.services;
  const from = service?.bookings.find(({ kind }) => kind === 'first')?.date;
  if (!service || !from) return null;

  const stops = schedule({ from, to: addDays(from, LONGEST_DELAY_DAYS) }, known.closures)(service);
  return (
    stops.find(({ kinds, skippedFor }) => kinds.includes('first') && !skippedFor)?.date ?? null
  );
}

import { rentalCalendar, type RentalCalendar } from '../../contract/calendars/calendars.ts';
import { readSource, type Source } from '../../domain/calendars/sources.ts';
import { readStays, type Stay } from '../../domain/calendars/stays.ts';
import type { IslandDate } from '../../domain/island-date.ts';
import type { Reading } from '../../domain/reading.ts';
import type { Context } from '../../platform/context.ts';
import { download } from './download.ts';

const LIMIT_MS = 8_000;

export interface Found {
  source: Source;
  /** Null for a calendar with no events at all. */
  stays: Stay[] | null;
}

export async function findStays(
  { config, deadline }: Context,
  address: string,
  today: IslandDate,
): Promise<Reading<Found>> {
  const others = config.calendarSources;
  const source = readSource(address, others);
  if (source.problem !== undefined) return source;
  const text = await download(source.value, {
    fetch: deadline.fetchProvider,
    others,
    limitMs: LIMIT_MS,
  });
  if (text.problem !== undefined) return text;
  const stays = readStays(text.value, source.value.name, today);
  return stays.problem === undefined
    ? { value: { source: source.value, stays: stays.value } }
    : stays;
}

interface Stored {
  id: string;
  url: string;
  isReallyEmpty?: boolean;
}

/** Reads a stored calendar, and books what it says. Null if it was removed meanwhile. */
export async function readAgain(
  context: Context,
  { id, url, isReallyEmpty }: Stored,
  today: IslandDate,
): Promise<RentalCalendar | null> {
  const { value, problem = null } = await findStays(context, url, today);
  const stays = value ? (value.stays ?? (isReallyEmpty ? [] : null)) : null;
  const args = { p_id: id, p_stays: stays, p_problem: problem };
  return context.system.call('store_calendar_read', args, rentalCalendar.nullable());
}

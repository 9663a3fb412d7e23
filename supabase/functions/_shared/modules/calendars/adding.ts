import {
  rentalCalendar,
  type CalendarPreview,
  type RentalCalendar,
} from '../../contract/calendars/calendars.ts';
import type { Cents } from '../../domain/money.ts';
import { todayOf } from '../../domain/schedule/timeline.ts';
import { accept } from '../../platform/accept.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Context } from '../../platform/context.ts';
import { digest } from '../../platform/digest.ts';
import { takeAllowance, type Limit } from '../../platform/limits/allowance.ts';
import { readSource } from '../../domain/calendars/sources.ts';
import { comingCheckouts, type CheckoutFacts } from './facts.ts';
import { findStays, type Found } from './read-calendar.ts';

export const READS: Limit = {
  name: 'calendar',
  times: 60,
  minutes: 60,
  refusal: 'This property’s calendars were read too often',
};

export interface Pasted {
  url: string;
  priceCents: Cents;
  shown?: string;
}

async function find(context: Context, known: CheckoutFacts, url: string): Promise<Found> {
  accept('url', readSource(url, context.config.calendarSources));
  await takeAllowance(context, READS, known.subscriptionId);
  return accept('url', await findStays(context, url, todayOf(known)));
}

/** A checkout that another calendar shows too is one pickup, at the lower price. */
async function previewOf(
  known: CheckoutFacts,
  { source, stays }: Found,
  priceCents: Cents,
): Promise<CalendarPreview> {
  const days = new Set(stays?.map(({ to }) => to).filter((day) => day >= known.firstDay));
  const stored = new Map(known.checkouts.map((each) => [each.date, each]));
  for (const date of days) {
    const other = stored.get(date) ?? { date, priceCents, isSkipped: false };
    stored.set(date, { ...other, priceCents: Math.min(other.priceCents, priceCents) });
  }
  const all = [...stored.values()].sort((a, b) => a.date.localeCompare(b.date));
  const checkouts = comingCheckouts({ ...known, checkouts: all }).filter(({ date }) =>
    days.has(date),
  );
  const figures = { source: source.name, priceCents, checkouts };
  return { ...figures, shown: await digest(figures) };
}

export async function preview(
  context: Context,
  known: CheckoutFacts,
  pasted: Pasted,
): Promise<CalendarPreview> {
  return previewOf(known, await find(context, known, pasted.url), pasted.priceCents);
}

export async function add(
  context: Context,
  known: CheckoutFacts,
  { url, priceCents, shown }: Pasted,
): Promise<RentalCalendar> {
  const found = await find(context, known, url);
  if (shown && shown !== (await previewOf(known, found, priceCents)).shown) {
    throw new ApiError(
      409,
      'figures_changed',
      'The checkouts or the price have changed. Nothing was saved: please look again.',
    );
  }
  const args = {
    p_subscription_id: known.subscriptionId,
    p_url: found.source.url,
    p_source: found.source.name,
    p_price_cents: priceCents,
    p_stays: found.stays,
  };
  return context.system.call('add_calendar', args, rentalCalendar);
}

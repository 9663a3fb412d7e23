import type { z } from 'zod';
import { DONE } from '../../contract/fields.ts';
import { listWeeks, setWeek, type WeekChoice } from '../../contract/routes/weeks.ts';
import { addDays } from '../../domain/island-date.ts';
import { isServedWeek, neighboursOf, weeksFrom } from '../../domain/schedule/rhythm.ts';
import { rhythmOf } from '../../domain/schedule/due-days.ts';
import { schedule } from '../../domain/schedule/schedule.ts';
import { todayOf } from '../../domain/schedule/timeline.ts';
import { nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { facts, neighbours } from '../pickups/index.ts';

const weekFacts = facts.extend({ neighbours });

const PICKUPS_SHOWN = 3;
const DAYS_AHEAD = 120;

function choicesOf(known: z.infer<typeof weekFacts>): WeekChoice[] {
  const today = todayOf(known);
  const [service] = known.services;
  const period = service?.periods.find(({ to, rhythm }) => rhythm && (to === null || to >= today));
  if (!service || !period?.rhythm) return [];

  const present = rhythmOf(period.rhythm, service, known.closures);
  const from = period.from > today ? period.from : today;
  const stopsOf = schedule({ from, to: addDays(from, DAYS_AHEAD) }, known.closures);
  return weeksFrom(from, present.everyWeeks).map((monday) => {
    const rhythm = { ...present, countsFrom: monday };
    const periods = service.periods.map((each) => ({ ...each, rhythm: each.rhythm && rhythm }));
    return {
      monday,
      isPresent: isServedWeek(present, monday),
      nextPickups: stopsOf({ ...service, periods })
        .filter(({ kinds, skippedFor }) => kinds.includes('regular') && !skippedFor)
        .map(({ date }) => date)
        .slice(0, PICKUPS_SHOWN),
      neighbours: neighboursOf(rhythm, known.neighbours),
    };
  });
}

export const weekEndpoints = [
  handle(listWeeks, async ({ params }, { db }) =>
    choicesOf(await db.call('get_week_facts', { p_id: params.id }, weekFacts)),
  ),

  handle(setWeek, async ({ params, body }, { db }) => {
    const weeks = choicesOf(await db.call('get_week_facts', { p_id: params.id }, weekFacts));
    const chosen = weeks.find(({ monday }) =>
      isServedWeek({ everyWeeks: weeks.length, countsFrom: monday }, body.date),
    );
    const toTell = chosen && !chosen.isPresent ? chosen.nextPickups : [];
    await db.call(
      'set_week',
      {
        p_id: params.id,
        p_date: body.date,
        p_pickups_to_tell: toTell,
        p_is_correction: body.isCorrection,
      },
      nothing,
    );
    return DONE;
  }),
];

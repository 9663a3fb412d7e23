import { DONE } from '../../contract/fields.ts';
import { callOffReturn, markCollected, sendBack } from '../../contract/pickups/dispatch.ts';
import { awaitsMark, bookingsToFinish } from '../../domain/schedule/marking.ts';
import { asJson, nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { dayOf, routeFacts } from './route-day.ts';

export const dispatchEndpoints = [
  handle(sendBack, async ({ params, body }, { db }) => {
    await db.call('send_back', { p_id: params.id, p_note: body.note }, nothing);
    return DONE;
  }),

  handle(callOffReturn, async ({ params }, { db }) => {
    await db.call('call_off_return', { p_id: params.id }, nothing);
    return DONE;
  }),

  handle(markCollected, async ({ params: { id }, body: { date, subscriptionIds } }, { db }) => {
    const known = await db.call('get_route_day_facts', { p_id: id, p_date: date }, routeFacts);
    const stops = dayOf(known, (areaId) => areaId === id)
      .stops.filter(awaitsMark)
      .filter(({ subscriptionId }) => subscriptionIds?.includes(subscriptionId) ?? true)
      .map((stop) => ({ subscriptionId: stop.subscriptionId, bookingIds: bookingsToFinish(stop) }));
    return db.call(
      'mark_collected',
      { p_date: date, p_stops: asJson(stops) },
      markCollected.response,
    );
  }),
];

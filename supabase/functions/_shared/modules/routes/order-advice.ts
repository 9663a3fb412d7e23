import { z } from 'zod';
import { id, isoDate } from '../../contract/fields.ts';
import { getOrderAdvice } from '../../contract/routes/order-advice.ts';
import { routeStop } from '../../contract/routes/routes.ts';
import { orderDriven, suggestPlace } from '../../domain/stop-order.ts';
import { handle } from '../../platform/http/handle.ts';

const orderFacts = z.object({
  stops: z.array(routeStop),
  days: z.array(z.object({ date: isoDate, ids: z.array(id) })),
});

export const orderAdviceEndpoint = handle(getOrderAdvice, async ({ params }, { db }) => {
  const { stops, days } = await db.call('get_order_facts', { p_id: params.id }, orderFacts);
  const order = stops.map(({ subscriptionId }) => subscriptionId);
  const subscriptionIds = orderDriven(
    order,
    days.map(({ ids }) => ids),
  );
  const lastDate = days.at(-1)?.date;
  const placed = stops.filter(({ isPlaced }) => isPlaced);

  return {
    driven:
      lastDate && subscriptionIds.join() !== order.join() ? { subscriptionIds, lastDate } : null,
    places: stops.flatMap((stop) => {
      const place = !stop.isPlaced && suggestPlace(stop, placed);
      return place ? { subscriptionId: stop.subscriptionId, ...place } : [];
    }),
  };
});

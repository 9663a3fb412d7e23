import { DONE, pageOf } from '../../contract/fields.ts';
import { coverStops } from '../../contract/routes/covers.ts';
import {
  getRouteStop,
  listRoutes,
  listRouteStops,
  listUnrouted,
  orderRouteStops,
  route,
  routeStop,
  updateRoute,
  updateRouteStop,
} from '../../contract/routes/routes.ts';
import { nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { moveEndpoints } from './moves.ts';
import { orderAdviceEndpoint } from './order-advice.ts';

export const routeEndpoints = [
  handle(listRoutes, (_, { db }) => db.call('list_routes', {}, listRoutes.response)),

  handle(updateRoute, ({ params, body }, { db }) =>
    db.call('update_route', { p_id: params.id, p_changes: body }, route),
  ),

  handle(listRouteStops, ({ params }, { db }) =>
    db.call('list_route_stops', { p_id: params.id }, listRouteStops.response),
  ),

  handle(orderRouteStops, async ({ params, body }, { db }) => {
    const args = { p_id: params.id, p_subscription_ids: body.subscriptionIds };
    await db.call('order_route_stops', args, nothing);
    return DONE;
  }),

  orderAdviceEndpoint,
  ...moveEndpoints,

  handle(coverStops, async ({ params, body }, { db }) => {
    const { date, driverId, subscriptionIds } = body;
    const args = { p_id: params.id, p_date: date, p_driver_id: driverId };
    await db.call('cover_stops', { ...args, p_subscription_ids: subscriptionIds }, nothing);
    return DONE;
  }),

  handle(listUnrouted, ({ query }, { db }) =>
    db.call('list_unrouted', { p_limit: query.limit, p_offset: query.offset }, pageOf(routeStop)),
  ),

  handle(getRouteStop, ({ params }, { db }) =>
    db.call('get_route_stop', { p_id: params.id }, routeStop),
  ),

  handle(updateRouteStop, ({ params, body }, { db }) =>
    db.call('update_route_stop', { p_id: params.id, p_changes: body }, routeStop),
  ),
];

import { getBoard, getRouteDay } from '../../contract/pickups/board.ts';
import { handle } from '../../platform/http/handle.ts';
import { dayOf, routeFacts } from './route-day.ts';
import { boardFacts, boardOf } from './board.ts';

export const boardEndpoints = [
  handle(getBoard, async ({ query: { date = null } }, { db }) =>
    boardOf(await db.call('get_board_facts', { p_date: date }, boardFacts)),
  ),

  handle(getRouteDay, async ({ params: { id }, query: { date = null } }, { db }) => {
    const known = await db.call('get_route_day_facts', { p_id: id, p_date: date }, routeFacts);
    return dayOf(known, (areaId) => areaId === id, { withClosed: true });
  }),
];

import { z } from 'zod';
import { moveStops, previewRouteMove, type MovePreview } from '../../contract/routes/moves.ts';
import { routeStop } from '../../contract/routes/routes.ts';
import { todayOf } from '../../domain/schedule/timeline.ts';
import { ApiError } from '../../platform/api-error.ts';
import { asJson, nothing, type Database } from '../../platform/database.ts';
import { digest } from '../../platform/digest.ts';
import { handle } from '../../platform/http/handle.ts';
import { facts, outlook } from '../pickups/index.ts';

const known = facts.extend({
  stops: z.array(routeStop.extend({ routeName: z.string().nullable() })),
});
const rehearsed = z.object({ before: known, after: known });

const NAMED_IN_A_GROUP = 3;

type Group = MovePreview['groups'][number];

function standings(side: z.infer<typeof known>): Group['before'][] {
  const coming = outlook(side, todayOf(side)).filter(({ status }) => status === 'scheduled');
  const next = new Map(coming.reverse().map(({ subscriptionId, date }) => [subscriptionId, date]));
  return side.stops.map(({ subscriptionId, routeName, pickupDays }) => ({
    routeName,
    pickupDays,
    nextPickup: next.get(subscriptionId) ?? null,
  }));
}

const countOf = (groups: Group[]): number => groups.reduce((sum, { count }) => sum + count, 0);

async function previewOf(db: Database, move: { subscriptionIds: string[] }): Promise<MovePreview> {
  const sides = await db.call('preview_route_move', { p_move: asJson(move) }, rehearsed);
  const [befores, afters] = [standings(sides.before), standings(sides.after)];
  const byChange = new Map<string, Group>();
  for (const [index, { address, pickupDays, pickupsPerWeek }] of sides.after.stops.entries()) {
    const [before, after] = [befores[index], afters[index]];
    if (!before || !after || JSON.stringify(before) === JSON.stringify(after)) continue;
    const change = { before, after, isShort: pickupDays.length < pickupsPerWeek };
    const key = JSON.stringify(change);
    const { count = 0, addresses = [] } = byChange.get(key) ?? {};
    byChange.set(key, {
      ...change,
      count: count + 1,
      addresses: [...addresses, address].slice(0, NAMED_IN_A_GROUP),
    });
  }
  const groups = [...byChange.values()].sort((one, other) => other.count - one.count);
  return {
    shown: await digest(groups),
    groups,
    unchanged: move.subscriptionIds.length - countOf(groups),
  };
}

export const moveEndpoints = [
  handle(previewRouteMove, ({ body }, { db }) => previewOf(db, body)),

  handle(moveStops, async ({ body, query }, { db }) => {
    const { shown, groups } = await previewOf(db, body);
    if (query.shown && query.shown !== shown) {
      throw new ApiError(
        409,
        'figures_changed',
        'Something has changed meanwhile, so nobody was moved. Look at it again.',
      );
    }
    await db.call('move_stops', { p_move: asJson(body) }, nothing);
    return { moved: countOf(groups) };
  }),
];

import { listClosures, listHolidays } from '@contract/closures/closures.ts';
import { getStormPack } from '@contract/closures/storm-pack.ts';
import { listStorms } from '@contract/closures/storms.ts';
import { getBoard, getRouteDay } from '@contract/pickups/board.ts';
import { listRequests } from '@contract/requests/requests.ts';
import { getOrderAdvice } from '@contract/routes/order-advice.ts';
import { listRouteStops, listRoutes, listUnrouted } from '@contract/routes/routes.ts';
import { listAllAreas } from '@contract/settings/areas.ts';
import { readIfValid, readOf } from '@/lib/read-of.ts';
import type { PageReads } from './page-reads.ts';

export const SERVICE_READS: PageReads = {
  board: ({ asked }) => [readIfValid(getBoard, { query: { date: asked('date') } })],
  'board/:id': ({ id, asked }) => [
    readIfValid(getRouteDay, { params: { id }, query: { date: asked('date') } }),
    readOf(listRoutes),
  ],
  requests: ({ asked }) => [
    readIfValid(listRequests, {
      query: { view: asked('view') ?? 'waiting', limit: 25, offset: 0 },
    }),
  ],
  routes: () => [readOf(listRoutes), readOf(listUnrouted, { query: { limit: 10, offset: 0 } })],
  'routes/:id': ({ id }) => [
    readOf(listRouteStops, { params: { id } }),
    readOf(listRoutes),
    readOf(getOrderAdvice, { params: { id } }),
  ],
  'routes/:id/sheet': ({ id, asked }) => [
    readIfValid(getRouteDay, { params: { id }, query: { date: asked('date') } }),
  ],
  closures: () => [readOf(listClosures), readOf(listAllAreas), readOf(listHolidays)],
  storm: () => [readOf(listStorms), readOf(listAllAreas)],
  'storm/pack': () => [{ ...readOf(getStormPack, { query: {} }), isOnArrivalOnly: true }],
};

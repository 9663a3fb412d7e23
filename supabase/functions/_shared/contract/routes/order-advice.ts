import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, id, isoDate } from '../fields.ts';

const orderAdvice = z.object({
  /** Null when the marks of the last four weeks agree with the order as it is. */
  driven: z.object({ subscriptionIds: z.array(id), lastDate: isoDate }).nullable(),
  /** For each new stop that has a neighbour. `metres` is null when it goes by the estate. */
  places: z.array(
    z.object({
      subscriptionId: id,
      side: z.enum(['before', 'after']),
      neighbourId: id,
      metres: z.int().nullable(),
    }),
  ),
});
export type OrderAdvice = z.infer<typeof orderAdvice>;

export const getOrderAdvice = defineEndpoint({
  method: 'GET',
  path: '/api/admin/routes/:id/order-advice',
  access: 'read-service',
  summary: 'The order in which a route was driven, and a place in it for each new stop',
  params: byId,
  response: orderAdvice,
});

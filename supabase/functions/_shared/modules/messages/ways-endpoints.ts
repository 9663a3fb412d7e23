import { z } from 'zod';
import { DONE } from '../../contract/fields.ts';
import {
  getOwnWays,
  listBounces,
  listWays,
  storedWays,
  tryAddressAgain,
  updateOwnWays,
  updateWays,
  type Ways,
} from '../../contract/messages/ways.ts';
import type { Config } from '../../platform/config.ts';
import { nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';

function waysUnder({ twilio }: Config): z.ZodType<Ways> {
  return storedWays.transform((stored) => ({ ...stored, canText: Boolean(twilio) }));
}

export const waysEndpoints = [
  handle(getOwnWays, (_, { db, config }) => db.call('get_own_ways', {}, waysUnder(config))),

  handle(updateOwnWays, ({ body }, { db, config }) =>
    db.call('set_ways', { p_changes: body }, waysUnder(config)),
  ),

  handle(listWays, ({ query }, { db, config }) => {
    const args = { p_account_id: query.accountId, p_subscription_id: query.subscriptionId };
    return db.call('list_ways', args, z.array(waysUnder(config)));
  }),

  handle(updateWays, ({ params, body }, { db, config }) =>
    db.call('set_ways', { p_id: params.id, p_changes: body }, waysUnder(config)),
  ),

  handle(listBounces, (_, { db }) => db.call('list_bounces', {}, listBounces.response)),

  handle(tryAddressAgain, async ({ body }, { system }) => {
    await system.call('try_address_again', { p_address: body.address }, nothing);
    return DONE;
  }),
];

import {
  getOwnServiceAddress,
  getServiceAddress,
  serviceAddress,
  updateAccessNotes,
  updateServiceAddress,
} from '../../contract/subscriptions/service-address.ts';
import { handle } from '../../platform/http/handle.ts';

export const serviceAddressEndpoints = [
  handle(getServiceAddress, ({ params }, { db }) =>
    db.call('get_service_address', { p_id: params.id }, serviceAddress),
  ),

  handle(updateServiceAddress, ({ params, body: { version, ...changes } }, { db }) =>
    db.call(
      'update_service_address',
      { p_id: params.id, p_version: version, p_changes: changes },
      serviceAddress,
    ),
  ),

  handle(getOwnServiceAddress, ({ query }, { db }) =>
    db.call('get_own_service_address', { p_id: query.subscriptionId }, serviceAddress),
  ),

  handle(updateAccessNotes, ({ body: { subscriptionId, version, ...changes } }, { db }) =>
    db.call(
      'update_access_notes',
      { p_id: subscriptionId, p_version: version, p_changes: changes },
      serviceAddress,
    ),
  ),
];

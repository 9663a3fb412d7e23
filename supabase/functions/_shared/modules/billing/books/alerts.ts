import {
  billingAlerts,
  dismissDisagreement,
  getBillingAlerts,
} from '../../../contract/billing/charges.ts';
import { DONE } from '../../../contract/fields.ts';
import { nothing } from '../../../platform/database.ts';
import { handle } from '../../../platform/http/handle.ts';

export const alertEndpoints = [
  handle(getBillingAlerts, (_, { db }) => db.call('get_billing_alerts', {}, billingAlerts)),

  handle(dismissDisagreement, async ({ params }, { db }) => {
    await db.call('dismiss_alert', { p_id: params.id }, nothing);
    return DONE;
  }),
];

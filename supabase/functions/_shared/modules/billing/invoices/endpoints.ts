import {
  addCharge,
  billingAlerts,
  charge,
  deductCredit,
  dismissDisagreement,
  getBillingAlerts,
  invoiceCharges,
  settleCharge,
  waiveCharge,
  type Charge,
} from '../../../contract/billing/charges.ts';
import { DONE, pageOf } from '../../../contract/fields.ts';
import {
  getInvoice,
  getOwnInvoice,
  invoice,
  listInvoices,
  listOverdue,
  listOwnInvoices,
  overdueAccount,
  recordPayment,
  removePayment,
  voidInvoice,
} from '../../../contract/billing/invoices.ts';
import type { RequestContext } from '../../../platform/context.ts';
import { nothing } from '../../../platform/database.ts';
import { handle } from '../../../platform/http/handle.ts';
import { changeAtStripe, changeBilling, refuseIfArchived } from '../change-billing.ts';
import {
  deduct,
  forgive,
  invoiceWaitingCharges,
  ownerOf,
  pay,
  readInvoice,
} from './office-changes.ts';

const invoicePage = pageOf(invoice);
const overduePage = pageOf(overdueAccount);

async function writeOff(
  context: RequestContext,
  how: 'waive_charge' | 'settle_charge',
  chargeId: string,
): Promise<Charge> {
  const owner = await ownerOf(context, 'charge', chargeId);
  return changeBilling(context, owner, () => context.system.call(how, { p_id: chargeId }, charge));
}

export const invoiceEndpoints = [
  handle(listInvoices, ({ query }, { db }) =>
    db.call(
      'list_invoices',
      {
        p_subscription_id: query.subscriptionId,
        p_status: query.status,
        p_limit: query.limit,
        p_offset: query.offset,
      },
      invoicePage,
    ),
  ),

  handle(listOwnInvoices, ({ query }, { db }) =>
    db.call(
      'list_own_invoices',
      { p_subscription_id: query.subscriptionId, p_limit: query.limit, p_offset: query.offset },
      invoicePage,
    ),
  ),

  handle(getInvoice, ({ params }, context) => readInvoice(context, params.id)),

  handle(getOwnInvoice, ({ params }, { db }) =>
    db.call('get_own_invoice', { p_id: params.id }, invoice),
  ),

  handle(listOverdue, ({ query }, { db }) =>
    db.call('list_overdue', { p_limit: query.limit, p_offset: query.offset }, overduePage),
  ),

  handle(voidInvoice, async ({ params }, context) => {
    await forgive(context, params.id);
    return readInvoice(context, params.id);
  }),

  handle(recordPayment, async ({ params, body }, context) => {
    await pay(context, params.id, body);
    return readInvoice(context, params.id);
  }),

  handle(removePayment, async ({ params }, context) => {
    await changeBilling(context, await ownerOf(context, 'payment', params.id), () =>
      context.system.call('remove_payment', { p_id: params.id }, nothing),
    );
    return DONE;
  }),

  handle(addCharge, ({ params, body }, context) =>
    changeBilling(context, params.id, (turn) => {
      refuseIfArchived(turn);
      return context.system.call(
        'add_charge',
        {
          p_subscription_id: params.id,
          p_amount_cents: body.amountCents,
          p_description: body.description,
          p_once_key: body.onceKey ?? crypto.randomUUID(),
        },
        charge,
      );
    }),
  ),

  handle(waiveCharge, ({ params }, context) => writeOff(context, 'waive_charge', params.id)),

  handle(settleCharge, ({ params }, context) => writeOff(context, 'settle_charge', params.id)),

  handle(deductCredit, ({ params }, context) => deduct(context, params.id)),

  handle(invoiceCharges, async ({ params }, context) => {
    await changeAtStripe(context, params.id, invoiceWaitingCharges);
    return DONE;
  }),

  handle(getBillingAlerts, (_, { db }) => db.call('get_billing_alerts', {}, billingAlerts)),

  handle(dismissDisagreement, async ({ params }, { db }) => {
    await db.call('dismiss_disagreement', { p_id: params.id }, nothing);
    return DONE;
  }),
];

import { z } from 'zod';
import { charge, type Charge } from '../../../contract/billing/charges.ts';
import { id } from '../../../contract/fields.ts';
import {
  invoice as invoiceSchema,
  type Invoice,
  type paymentForm,
} from '../../../contract/billing/invoices.ts';
import { carriedLines, chargeLine } from '../../../domain/billing/carry.ts';
import { SMALLEST_CHARGE, totalOf } from '../../../domain/money.ts';
import { ApiError } from '../../../platform/api-error.ts';
import type { RequestContext } from '../../../platform/context.ts';
import { nothing } from '../../../platform/database.ts';
import { changeAtStripe, changeBilling } from '../change-billing.ts';
import { issueInvoice } from '../issue-invoices.ts';
import { voidAtStripe } from '../stripe/collect.ts';
import type { Turn } from '../turn.ts';

export function readInvoice({ db }: RequestContext, invoiceId: string): Promise<Invoice> {
  return db.call('get_invoice', { p_id: invoiceId }, invoiceSchema);
}

export function ownerOf(
  { system }: RequestContext,
  what: 'invoice' | 'payment' | 'charge',
  rowId: string,
): Promise<string> {
  return system.call('find_owner', { p_what: what, p_id: rowId }, id);
}

const openAtStripe = ({ account }: Turn, invoiceId: string): string | null | undefined =>
  account.invoices.find((invoice) => invoice.id === invoiceId && invoice.status === 'open')
    ?.stripeInvoiceId;

export async function pay(
  context: RequestContext,
  invoiceId: string,
  payment: z.output<typeof paymentForm>,
): Promise<void> {
  const args = { p_invoice_id: invoiceId, p_payment: payment };
  await changeAtStripe(context, await ownerOf(context, 'invoice', invoiceId), async (turn) => {
    const isNew = await context.system.call('check_payment', args, z.boolean());
    if (!isNew) return;
    const stripeId = openAtStripe(turn, invoiceId);
    if (stripeId) await turn.stripe.invoices.pay(stripeId, { paid_out_of_band: true });
    await context.system.call('record_payment', args, nothing);
  });
}

export async function forgive(context: RequestContext, invoiceId: string): Promise<void> {
  await changeAtStripe(
    context,
    await ownerOf(context, 'invoice', invoiceId),
    async (turn, view) => {
      const { status, payments } = await readInvoice(context, invoiceId);
      if (status === 'void') return;
      if (status === 'paid' || payments.length > 0) {
        throw new ApiError(
          409,
          'has_payments',
          'That invoice is paid, wholly or in part. Add a credit instead.',
        );
      }
      const stripeId = openAtStripe(turn, invoiceId);
      if (view && stripeId) await voidAtStripe(turn, view, stripeId);
      await context.system.call('void_invoice', { p_id: invoiceId }, nothing);
    },
  );
}

export async function deduct(context: RequestContext, chargeId: string): Promise<Charge> {
  return changeBilling(context, await ownerOf(context, 'charge', chargeId), ({ account }) => {
    const credit = charge.parse(account.charges.find((each) => each.id === chargeId));
    const { kind, description } = chargeLine(credit, credit.waitingCents);
    return context.system.call(
      'deduct_credit',
      { p_id: chargeId, p_kind: kind, p_description: description },
      charge,
    );
  });
}

export async function invoiceWaitingCharges(turn: Turn): Promise<void> {
  if (totalOf(carriedLines(turn.account, [])) < SMALLEST_CHARGE) {
    throw new ApiError(
      409,
      'nothing_to_invoice',
      'The waiting charges, less any credit, come to under 50 cents.',
    );
  }
  await issueInvoice(turn, []);
}

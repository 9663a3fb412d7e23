import { z } from 'zod';
import { cents, id } from '../../../contract/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { nothing } from '../../../platform/database.ts';
import { alertFor, type Dispute, type Refund, type Scope } from './processor.ts';
import { atProcessor } from './stripe/stripe-processor.ts';

const waitingRefunds = z.array(z.object({ entryId: id, intentId: z.string(), amountCents: cents }));

function storeRefund({ system }: Context, refund: Refund): Promise<undefined> {
  const args = {
    p_intent_id: refund.intentId,
    p_refund_id: refund.id,
    p_amount_cents: refund.amountCents,
    p_has_failed: refund.hasFailed,
    p_entry_id: refund.entryId,
  };
  return system.call('store_refund', args, nothing);
}

function storeDispute({ system }: Context, dispute: Dispute): Promise<undefined> {
  const args = {
    p_intent_id: dispute.intentId,
    p_dispute_id: dispute.id,
    p_is_inquiry: dispute.isInquiry,
    p_movements: dispute.movements,
  };
  return system.call('store_dispute', args, nothing);
}

/** Brings the ledger in line with Stripe's refunds and disputes. Gives how many Stripe listed. */
export async function readReversals(
  context: Context,
  refundScope: Scope,
  disputeScope = refundScope,
): Promise<number> {
  const [refunds, disputes] = await atProcessor(context, (processor) =>
    Promise.all([processor.listRefunds(refundScope), processor.listDisputes(disputeScope)]),
  );
  // One that cannot be stored holds up no other account's.
  const failures: unknown[] = [];
  const note = (failure: unknown): number => failures.push(failure);
  for (const refund of refunds) await storeRefund(context, refund).catch(note);
  for (const dispute of disputes) await storeDispute(context, dispute).catch(note);
  if (failures.length > 0) throw failures[0];
  return refunds.length + disputes.length;
}

/** Has Stripe make the refunds that are posted here: one account's, or all that are due. */
export async function sendRefunds(context: Context, accountId?: string): Promise<number> {
  const { system } = context;
  const args = { p_account_id: accountId, p_limit: 10 };
  const waiting = await system.call('list_waiting_refunds', args, waitingRefunds);
  for (const request of waiting) {
    const { entryId, intentId } = request;
    try {
      const refund = await atProcessor(context, async (processor) => {
        // An earlier try may have gone through longer ago than Stripe remembers its key.
        const made = await processor.listRefunds({ intentId });
        return made.find((each) => each.entryId === entryId) ?? processor.refund(request);
      });
      await storeRefund(context, refund);
    } catch (error) {
      const p_message = `A refund has not reached Stripe. ${alertFor(error)}`;
      await system.call('fail_refund', { p_entry_id: entryId, p_message }, nothing);
    }
  }
  return waiting.length;
}

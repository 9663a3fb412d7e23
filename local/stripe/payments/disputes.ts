import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { announce } from '../state/events.ts';
import { newObject, type Merchant } from '../state/merchant.ts';
import type { Charge, Dispute } from '../state/payment-objects.ts';
import { moveBalance } from './balance.ts';
import { midnightAfter } from './bank-days.ts';

const disputeFee = 1500;
const contestFee = 1500;
const daysToRespond = 21;
const inquiryDays = 120;

export const disputeStatus = z.enum([
  'needs_response',
  'under_review',
  'won',
  'lost',
  'prevented',
  'appeal_needs_response',
  'appeal_under_review',
  'warning_needs_response',
  'warning_under_review',
  'warning_closed',
]);
export type DisputeStatus = z.infer<typeof disputeStatus>;

function isInquiry(status: Dispute['status']): boolean {
  return status.startsWith('warning_');
}

export function isClosed(status: Dispute['status']): boolean {
  return ['won', 'lost', 'prevented', 'warning_closed'].includes(status);
}

function bankHoldsMoney(status: Dispute['status']): boolean {
  return !isInquiry(status) && status !== 'won' && status !== 'prevented';
}

function moveContestFee(merchant: Merchant, { id }: Dispute, amount: number): void {
  const description = 'Dispute countered fee';
  moveBalance(merchant, {
    amount,
    description,
    reporting_category: 'fee',
    source: id,
    type: 'stripe_fee',
  });
}

function returnContestFee(merchant: Merchant, dispute: Dispute): void {
  const paid = merchant.balanceTransactions
    .where('source', dispute.id)
    .filter(({ type }) => type === 'stripe_fee')
    .reduce((sum, { amount }) => sum - amount, 0);
  if (paid > 0) moveContestFee(merchant, dispute, paid);
}

/** Takes or returns the money as the status requires, and names the event that tells of it. */
function moveFunds(
  merchant: Merchant,
  dispute: Dispute,
): 'charge.dispute.funds_reinstated' | 'charge.dispute.funds_withdrawn' | undefined {
  const { id, amount, charge, balance_transactions: earlier } = dispute;
  const takes = bankHoldsMoney(dispute.status);
  const isTaken = earlier.at(-1)?.reporting_category === 'dispute';
  if (takes === isTaken) return undefined;
  const transaction = moveBalance(merchant, {
    amount: takes ? -amount : amount,
    description: `Chargeback ${takes ? 'withdrawal' : 'reversal'} for ${charge}`,
    fee: earlier.length === 0 ? disputeFee : 0,
    reporting_category: takes ? 'dispute' : 'dispute_reversal',
    source: id,
    type: 'adjustment',
  });
  merchant.disputes.update(id, {
    balance_transactions: [...earlier, transaction],
    is_charge_refundable: !takes,
  });
  return takes ? 'charge.dispute.funds_withdrawn' : 'charge.dispute.funds_reinstated';
}

function store(
  merchant: Merchant,
  dispute: Dispute,
  event: `charge.dispute.${'closed' | 'created' | 'updated'}`,
): Dispute {
  const funds = moveFunds(merchant, merchant.disputes.put(dispute));
  const stored = announce(merchant, event, merchant.disputes.get(dispute.id));
  return funds ? announce(merchant, funds, stored) : stored;
}

export function openDispute(
  merchant: Merchant,
  charge: Charge,
  {
    amount = charge.amount,
    reason,
    inquiry,
  }: { amount?: number; reason: string; inquiry: boolean },
): Dispute {
  merchant.charges.update(charge.id, { disputed: true });
  const dispute: Dispute = {
    ...newObject(merchant, 'dispute', 'du'),
    amount,
    balance_transactions: [],
    charge: charge.id,
    currency: 'usd',
    evidence: {},
    evidence_details: {
      due_by: midnightAfter(merchant.now(), daysToRespond),
      has_evidence: false,
      past_due: false,
      submission_count: 0,
    },
    is_charge_refundable: true,
    payment_intent: charge.payment_intent,
    reason,
    status: inquiry ? 'warning_needs_response' : 'needs_response',
  };
  return store(merchant, dispute, 'charge.dispute.created');
}

export function moveDispute(merchant: Merchant, id: string, status: DisputeStatus): Dispute {
  const dispute = merchant.disputes.get(id);
  if (status === 'won') returnContestFee(merchant, dispute);
  const details = { ...dispute.evidence_details };
  if (status.endsWith('needs_response'))
    details.due_by = midnightAfter(merchant.now(), daysToRespond);
  const event = isClosed(status) ? 'charge.dispute.closed' : 'charge.dispute.updated';
  return store(merchant, { ...dispute, evidence_details: details, status }, event);
}

/** As in Stripe's test mode, a word in the evidence decides at once. */
export function submitEvidence(merchant: Merchant, id: string): Dispute {
  const dispute = merchant.disputes.get(id);
  const { status, evidence, evidence_details: details } = dispute;
  if (!status.endsWith('needs_response')) throw new Refusal('This dispute takes no more evidence.');
  if (status === 'needs_response') moveContestFee(merchant, dispute, -contestFee);
  merchant.disputes.update(id, {
    evidence_details: { ...details, submission_count: details.submission_count + 1 },
  });
  const review = disputeStatus.parse(status.replace('needs_response', 'under_review'));
  const reviewed = moveDispute(merchant, id, review);
  switch (evidence.uncategorized_text) {
    case 'winning_evidence':
      return moveDispute(merchant, id, isInquiry(status) ? 'warning_closed' : 'won');
    case 'losing_evidence':
      return moveDispute(merchant, id, 'lost');
    default:
      return reviewed;
  }
}

/** A dispute that nobody answers is lost. An inquiry that the bank does not pursue closes. */
export function lapseDueAt({ status, created, evidence_details: details }: Dispute): number | null {
  if (isClosed(status)) return null;
  if (isInquiry(status)) return midnightAfter(created, inquiryDays);
  return status.endsWith('needs_response') ? details.due_by : null;
}

export function giveUpDispute(merchant: Merchant, { id, status }: Dispute): Dispute {
  return moveDispute(merchant, id, isInquiry(status) ? 'warning_closed' : 'lost');
}

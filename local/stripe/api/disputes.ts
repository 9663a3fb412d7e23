import { z } from 'zod';
import { giveUpDispute, isClosed, submitEvidence } from '../payments/disputes.ts';
import { Refusal } from '../refusal.ts';
import { announce } from '../state/events.ts';
import type { Merchant } from '../state/merchant.ts';
import type { Dispute } from '../state/payment-objects.ts';
import { flag, mergeMetadata, metadata, text } from './params.ts';
import { createdRange, newestFirst, pageOf, paging, retrieval, route, within } from './route.ts';

const evidenceField = z.enum([
  'access_activity_log',
  'billing_address',
  'cancellation_policy_disclosure',
  'cancellation_rebuttal',
  'customer_email_address',
  'customer_name',
  'product_description',
  'refund_policy_disclosure',
  'service_date',
  'uncategorized_text',
]);

const changes = z.strictObject({
  evidence: z.partialRecord(evidenceField, z.string().max(20_000)).optional(),
  metadata,
  submit: flag.optional(),
});

function openOne(merchant: Merchant, id: string): Dispute {
  const dispute = merchant.disputes.get(id);
  if (isClosed(dispute.status)) throw new Refusal('This dispute is already closed.');
  return dispute;
}

/** Evidence goes to the bank at once, unless `submit` is false. */
function update(merchant: Merchant, params: z.output<typeof changes>, id: string): Dispute {
  const { evidence, submit = evidence !== undefined } = params;
  const dispute = evidence ? openOne(merchant, id) : merchant.disputes.get(id);
  const updated = merchant.disputes.update(id, {
    evidence: { ...dispute.evidence, ...evidence },
    evidence_details: { ...dispute.evidence_details, ...(evidence && { has_evidence: true }) },
    metadata: mergeMetadata(dispute.metadata, params.metadata),
  });
  return submit
    ? submitEvidence(merchant, id)
    : announce(merchant, 'charge.dispute.updated', updated);
}

const listing = {
  ...paging,
  charge: text.optional(),
  created: createdRange,
  payment_intent: text.optional(),
};

const path = '/v1/disputes';

export const disputeRoutes = [
  retrieval(path, (merchant) => merchant.disputes),

  route('GET', path, listing, (merchant, { charge, payment_intent, created, ...page }) =>
    pageOf(path, newestFirst(merchant.disputes, { charge, payment_intent }), page, (dispute) =>
      within(created, dispute.created),
    ),
  ),

  route('POST', `${path}/:id`, changes.shape, update),

  route('POST', `${path}/:id/close`, {}, (merchant, _, id) =>
    giveUpDispute(merchant, openOne(merchant, id)),
  ),
];

import { z } from 'zod';
import { paidCharge } from '../payments/charges.ts';
import { createRefund } from '../payments/refunds.ts';
import { mergeMetadata, metadata, natural, requireThat, text } from './params.ts';
import { createdRange, newestFirst, pageOf, paging, retrieval, route, within } from './route.ts';

const payment = { charge: text.optional(), payment_intent: text.optional() };

const creation = {
  ...payment,
  amount: natural.pipe(z.number().min(1)).optional(),
  metadata,
  reason: z.enum(['duplicate', 'fraudulent', 'requested_by_customer']).optional(),
};

const listing = { ...paging, ...payment, created: createdRange };

const path = '/v1/refunds';

export const refundRoutes = [
  route('POST', path, creation, (merchant, { charge, payment_intent: intent, ...params }) => {
    requireThat(
      !charge !== !intent,
      'charge',
      'Give exactly one of `charge` and `payment_intent`.',
    );
    const paid = paidCharge(merchant, charge ?? intent ?? '', charge ? 'charge' : 'payment_intent');
    return createRefund(merchant, paid, {
      amount: params.amount,
      metadata: mergeMetadata({}, params.metadata),
      reason: params.reason ?? null,
    });
  }),

  retrieval(path, (merchant) => merchant.refunds),

  route('GET', path, listing, (merchant, { charge, payment_intent, created, ...page }) =>
    pageOf(path, newestFirst(merchant.refunds, { charge, payment_intent }), page, (refund) =>
      within(created, refund.created),
    ),
  ),
];

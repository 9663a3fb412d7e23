import { z } from 'zod';
import { id } from '../../../contract/fields.ts';
import type { Context } from '../../../platform/context.ts';

const stripeId = z.string().regex(/^\w+$/).nullable().catch(null);

const stripeObject = z.object({
  id: stripeId,
  customer: stripeId,
  metadata: z.object({ subscription_id: id }).nullable().catch(null),
});

/** The id of our subscription that an object of Stripe's belongs to, or null for a foreign one. */
export function findStripeOwner({ system }: Context, object: object): Promise<string | null> {
  const clues = stripeObject.parse(object);
  return system.call(
    'find_stripe_owner',
    {
      p_object_id: clues.id,
      p_customer_id: clues.customer,
      p_claimed_id: clues.metadata?.subscription_id ?? null,
    },
    id.nullable(),
  );
}

import { addProperty } from '@contract/billing/checkout.ts';
import { call } from '@/lib/api.ts';
import type { Draft } from '../draft.ts';

export async function checkOutProperty(draft: Draft): Promise<string> {
  return (await call(addProperty, { body: draft })).checkoutUrl;
}

import {
  previewPriceRise,
  raisePrices,
  type RiseForm,
  type RisePreview,
} from '@contract/billing/price-rises.ts';
import { call } from '@/lib/api.ts';
import type { Proposal } from '@/lib/use-proposal.ts';

export function raising(
  body: RiseForm,
  query: { limit: number; offset: number },
): Proposal<RisePreview, unknown> {
  return {
    input: [body, query],
    preview: () => call(previewPriceRise, { body, query }),
    make: ({ shown }) => call(raisePrices, { body, query: { shown } }),
    done: () => ({ title: 'Price Rise Announced' }),
  };
}

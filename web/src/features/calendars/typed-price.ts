import { checkoutPrice } from '@contract/calendars/calendars.ts';
import { z } from 'zod';
import { hundredthsField } from '@/lib/typed-fields.ts';

export const typedPrice = z.object({
  priceCents: hundredthsField(checkoutPrice.shape.priceCents),
});

import { z } from 'zod';
import { TILE_CHOICES } from '../../domain/map-tiles.ts';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, email, integer, oneOf, text, weekday, optionalText } from '../fields.ts';
import { phone } from '../phone.ts';
import { business } from '../site/site.ts';

export const settingsForm = z.object({
  businessName: text({ max: 80 }),
  primaryPhone: phone,
  secondaryPhone: blankable(phone),
  mailingAddress: optionalText({ max: 300, multiline: true }),
  email,
  extraBagCents: blankable(integer(1, 50_000)),
  photoMonths: blankable(integer(1, 120)),
  mapTiles: oneOf(TILE_CHOICES),
  feeBasisPoints: integer(0, 2000),
  feeFixedCents: integer(0, 1000),
  lateFeeCents: integer(0, 50_000),
  checkoutPriceCents: blankable(integer(0, 9_999_999)),
  workingDays: z
    .array(weekday)
    .min(1, 'Choose at least one working day')
    .transform((days) => [...new Set(days)].sort((a, b) => a - b)),
});

export const updateSettings = defineEndpoint({
  method: 'PATCH',
  path: '/api/admin/settings',
  access: 'settings',
  summary: 'Change business details, fees or working days',
  body: settingsForm.partial(),
  response: business,
});

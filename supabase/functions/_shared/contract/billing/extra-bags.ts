import { z } from 'zod';
import { byId, calendarDate, done } from '../fields.ts';
import { asShown, defineChange } from './preview.ts';

export const chargeExtraBags = defineChange({
  method: 'POST',
  path: '/api/admin/subscriptions/:id/extra-bags',
  access: 'payments',
  summary: "Charge a stop's extra bags that are not charged yet, at the price in Settings",
  params: byId,
  query: asShown,
  body: z.object({ date: calendarDate }),
  response: done,
  repeatable: true,
});

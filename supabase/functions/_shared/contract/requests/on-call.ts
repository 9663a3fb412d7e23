import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { calendarDate, cents, integer, isoDate, optionalText } from '../fields.ts';
import { whichSubscription } from '../subscriptions/subscriptions.ts';
import { customerRequest } from './requests.ts';

const onCallDay = z.object({ date: isoDate, priceCents: cents });
export type OnCallDay = z.infer<typeof onCallDay>;

export const listOnCallDays = defineEndpoint({
  method: 'GET',
  path: '/api/customer/on-call',
  access: 'customer',
  summary: 'The days that a billing contact can book at the agreed price, in the next four weeks',
  query: whichSubscription,
  response: z.array(onCallDay),
});

export const onCallForm = z.object({
  date: calendarDate,
  details: optionalText({ max: 1000, multiline: true }),
});

export const bookOnCall = defineEndpoint({
  method: 'POST',
  path: '/api/customer/on-call',
  access: 'customer',
  summary: 'Book one of those days at the price shown. 409 if either no longer holds',
  body: onCallForm.extend(whichSubscription.shape).extend({ priceCents: integer(0, 9_999_999) }),
  response: customerRequest,
  status: 201,
  repeatable: true,
});

import { z } from 'zod';
import { billing } from './billing.ts';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, byId, calendarDate, isoDate } from '../fields.ts';
import { whichSubscription } from '../subscriptions/subscriptions.ts';
import { leaving } from './leaving.ts';
import { asShown, comingCharge, defineChange } from './preview.ts';
import { NOTICE_DAYS } from '../../domain/deadlines.ts';

const noticePreview = z.object({
  /** The last day of service. */
  endDate: isoDate,
  /** Null when every remaining day is already billed. */
  lastCharge: comingCharge.nullable(),
});
export type NoticePreview = z.infer<typeof noticePreview>;

/** The day on which the office received the notice: today, if left out. */
const noticeForm = z.object({ givenOn: blankable(calendarDate) });

export const previewOwnNotice = defineEndpoint({
  method: 'GET',
  path: '/api/customer/notice',
  access: 'customer',
  summary: 'The last day and last charge of the notice that stands, or of one given today',
  query: whichSubscription,
  response: noticePreview,
});

export const giveOwnNotice = defineChange({
  method: 'POST',
  path: '/api/customer/notice',
  access: 'customer',
  summary: `Give ${NOTICE_DAYS} days' written notice. Giving it again changes nothing`,
  query: asShown,
  body: whichSubscription.extend(leaving).optional(),
  response: billing,
});

export const withdrawOwnNotice = defineChange({
  method: 'DELETE',
  path: '/api/customer/notice',
  access: 'customer',
  summary: 'Withdraw the notice',
  query: whichSubscription.extend(asShown.shape),
  response: billing,
});

export const previewNotice = defineEndpoint({
  method: 'GET',
  path: '/api/admin/subscriptions/:id/notice',
  access: 'read-books',
  summary: 'The last day and last charge of the notice that stands, or of one given on that day',
  params: byId,
  query: noticeForm,
  response: noticePreview,
});

export const recordNotice = defineChange({
  method: 'POST',
  path: '/api/admin/subscriptions/:id/notice',
  access: 'customers',
  summary: "Record a customer's notice",
  params: byId,
  query: asShown,
  body: noticeForm.extend(leaving).optional(),
  response: billing,
});

export const withdrawNotice = defineChange({
  method: 'DELETE',
  path: '/api/admin/subscriptions/:id/notice',
  access: 'customers',
  summary: "Withdraw a customer's notice",
  params: byId,
  query: asShown,
  response: billing,
});

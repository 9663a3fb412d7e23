import type { Billing } from '../../../contract/billing/billing.ts';
import type { LeavingReason } from '../../../contract/billing/leaving.ts';
import {
  giveOwnNotice,
  previewNotice,
  previewOwnNotice,
  recordNotice,
  withdrawNotice,
  withdrawOwnNotice,
  type NoticePreview,
} from '../../../contract/billing/notice.ts';
import { lastCharge } from '../../../domain/billing/outlook.ts';
import { lastDayAfterNotice } from '../../../domain/billing/terms.ts';
import { NOTICE_DAYS } from '../../../domain/deadlines.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { islandDate, type IslandDate } from '../../../domain/island-date.ts';
import { ApiError, fieldError } from '../../../platform/api-error.ts';
import { asJson } from '../../../platform/database.ts';
import { handle } from '../../../platform/http/handle.ts';
import { isInService, propertyIn, type Books } from '../books/books.ts';
import { handleChange, sql, type Change } from '../books/handle-change.ts';
import { readBooks, readOwnBooks } from '../books/summary.ts';
import { asCustomer, asOffice, type Subject } from './subscription-change.ts';

function noticeTerms(books: Books, id: string, givenOn?: IslandDate | null): NoticePreview {
  const property = propertyIn(books, id);
  if (!isInService(property)) {
    const why = property.status === 'pending' ? 'has not started yet' : 'has ended';
    throw new ApiError(409, 'not_in_service', `This subscription ${why}.`);
  }
  const today = islandDate(books.now);
  const lastDay = lastDayAfterNotice(givenOn ?? today);
  if (givenOn && givenOn > today) throw fieldError('givenOn', 'That day has not come yet');
  if (lastDay < today) {
    const message = `That is over ${NOTICE_DAYS} days ago. Cancel the subscription instead`;
    throw fieldError('givenOn', message);
  }
  const endDate = property.endDate ?? lastDay;
  return { endDate, lastCharge: lastCharge(books, id, endDate) };
}

interface Notice {
  givenOn?: IslandDate | null;
  reason?: LeavingReason | null;
}

function giving({ id, books, answer }: Subject, { givenOn, reason }: Notice = {}): Change<Billing> {
  const { endDate, lastCharge: last } = noticeTerms(books, id, givenOn);
  const { address } = propertyIn(books, id);
  return {
    books,
    call: sql('set_notice', {
      p_id: id,
      p_end_date: endDate,
      p_last_charge: last && asJson(last),
      p_reason: reason,
    }),
    explain: () => ({
      notes: [`The last day of service at ${address} is ${formatDate(endDate)}.`],
    }),
    answer,
  };
}

function withdrawing({ id, books, answer }: Subject): Change<Billing> {
  return {
    books,
    call: sql('set_notice', { p_id: id }),
    explain: () => ({ notes: [`Pickups at ${propertyIn(books, id).address} go on.`] }),
    answer,
  };
}

export const noticeEndpoints = [
  handle(previewNotice, async ({ params, query }, context) =>
    noticeTerms((await readBooks(context, params.id)).books, params.id, query.givenOn),
  ),

  handle(previewOwnNotice, async ({ query }, context) => {
    const { books, subscriptionId } = await readOwnBooks(context, query);
    return noticeTerms(books, subscriptionId);
  }),

  ...handleChange(recordNotice, async ({ params, body }, context) =>
    giving(await asOffice(context, params.id), body),
  ),

  ...handleChange(giveOwnNotice, async ({ body }, context) =>
    giving(await asCustomer(context, body), { reason: body?.reason }),
  ),

  ...handleChange(withdrawNotice, async ({ params }, context) =>
    withdrawing(await asOffice(context, params.id)),
  ),

  ...handleChange(withdrawOwnNotice, async ({ query }, context) =>
    withdrawing(await asCustomer(context, query)),
  ),
];

import { bookOnCall, listOnCallDays } from '../../contract/requests/on-call.ts';
import { handle } from '../../platform/http/handle.ts';

export const onCallEndpoints = [
  handle(listOnCallDays, ({ query }, { db }) =>
    db.call(
      'list_on_call_days',
      { p_subscription_id: query.subscriptionId },
      listOnCallDays.response,
    ),
  ),

  handle(bookOnCall, ({ body }, { db }) =>
    db.call(
      'book_on_call',
      {
        p_subscription_id: body.subscriptionId,
        p_date: body.date,
        p_price_cents: body.priceCents,
        p_details: body.details,
      },
      bookOnCall.response,
    ),
  ),
];

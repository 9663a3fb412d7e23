import { sendInquiry } from '../../contract/requests/inquiries.ts';
import { DONE, pageOf } from '../../contract/fields.ts';
import {
  acceptOffer,
  answerRequest,
  closeRequest,
  completeRequest,
  customerRequest,
  listOwnRequests,
  listRequests,
  makeRequest,
  officeRequest,
  recordRequest,
  withdrawRequest,
} from '../../contract/requests/requests.ts';
import { nothing } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { takeAllowance, type Limit } from '../../platform/limits/allowance.ts';

const INQUIRIES: Limit = { name: 'inquiry', times: 10, minutes: 60, refusal: 'Too many inquiries' };

const customerPage = pageOf(customerRequest);
const officePage = pageOf(officeRequest);

export const requestEndpoints = [
  handle(sendInquiry, async ({ body }, context) => {
    await takeAllowance(context, INQUIRIES, context.clientAddress);
    await context.system.call('send_inquiry', { p_fields: body }, nothing);
    return DONE;
  }),

  handle(listOwnRequests, ({ query }, { db }) =>
    db.call(
      'list_own_requests',
      { p_subscription_id: query.subscriptionId, p_limit: query.limit, p_offset: query.offset },
      customerPage,
    ),
  ),

  handle(makeRequest, ({ body }, { db }) =>
    db.call(
      'make_request',
      {
        p_subscription_id: body.subscriptionId,
        p_kind: body.kind,
        p_date: body.date,
        p_details: body.details,
      },
      customerRequest,
    ),
  ),

  handle(acceptOffer, ({ params, body }, { db }) =>
    db.call(
      'accept_offer',
      { p_id: params.id, p_pickup_date: body.date, p_price_cents: body.priceCents },
      customerRequest,
    ),
  ),

  handle(withdrawRequest, ({ params }, { db }) =>
    db.call('withdraw_request', { p_id: params.id }, customerRequest),
  ),

  handle(listRequests, ({ query }, { db }) =>
    db.call(
      'list_requests',
      {
        p_view: query.view,
        p_subscription_id: query.subscriptionId,
        p_limit: query.limit,
        p_offset: query.offset,
      },
      officePage,
    ),
  ),

  handle(recordRequest, ({ body }, { db }) =>
    db.call(
      'record_request',
      {
        p_subscription_id: body.subscriptionId,
        p_kind: body.kind,
        p_date: body.date,
        p_details: body.details,
      },
      officeRequest,
    ),
  ),

  handle(answerRequest, ({ params, body }, { db }) =>
    db.call(
      'answer_request',
      {
        p_id: params.id,
        p_version: body.version,
        p_pickup_date: body.date,
        p_price_cents: body.priceCents,
        p_is_agreed: body.isAgreed,
        p_reply: body.reply,
        p_keeps_reply: body.reply === undefined,
        p_has_truck: body.hasTruck,
      },
      officeRequest,
    ),
  ),

  handle(closeRequest, ({ params, body }, { db }) =>
    db.call(
      'close_request',
      { p_id: params.id, p_version: body.version, p_reply: body.reply },
      officeRequest,
    ),
  ),

  handle(completeRequest, ({ params }, { db }) =>
    db.call('complete_request', { p_id: params.id }, officeRequest),
  ),
];

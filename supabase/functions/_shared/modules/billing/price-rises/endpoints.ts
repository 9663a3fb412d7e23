import {
  listPriceRises,
  listRaisedPrices,
  previewPriceRise,
  raisePrices,
  undoPriceRise,
} from '../../../contract/billing/price-rises.ts';
import { asJson } from '../../../platform/database.ts';
import { handle } from '../../../platform/http/handle.ts';

export const priceRiseEndpoints = [
  handle(previewPriceRise, ({ query, body }, { system }) =>
    system.call(
      'preview_price_rise',
      { p_rise: asJson(body), p_limit: query.limit, p_offset: query.offset },
      previewPriceRise.response,
    ),
  ),

  handle(raisePrices, ({ query, body }, { system }) =>
    system.call(
      'raise_prices',
      { p_rise: asJson(body), p_shown: query.shown },
      raisePrices.response,
    ),
  ),

  handle(listPriceRises, (_, { db }) => db.call('list_price_rises', {}, listPriceRises.response)),

  handle(listRaisedPrices, ({ params, query }, { db }) =>
    db.call(
      'list_raised_prices',
      { p_id: params.id, p_limit: query.limit, p_offset: query.offset },
      listRaisedPrices.response,
    ),
  ),

  handle(undoPriceRise, ({ params, body }, { system }) =>
    system.call(
      'undo_price_rise',
      { p_id: params.id, p_subscription_id: body.subscriptionId },
      undoPriceRise.response,
    ),
  ),
];

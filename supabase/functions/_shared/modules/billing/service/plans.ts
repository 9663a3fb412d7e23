import {
  changeOwnPlans,
  changePlans,
  getBilling,
  getOwnBilling,
  setPickupPrice,
  type Billing,
} from '../../../contract/billing/billing.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { formatMoney, type Cents } from '../../../domain/money.ts';
import { handle } from '../../../platform/http/handle.ts';
import { agreePrices } from '../../plans/index.ts';
import { propertyIn } from '../books/books.ts';
import { handleChange, sql, type Change } from '../books/handle-change.ts';
import { readBooks, readOwnBooks, summarize } from '../books/summary.ts';
import { asCustomer, asOffice, type Subject } from './subscription-change.ts';

function changing(
  subject: Subject,
  planIds: string[],
  byOffice?: { prices: Record<string, Cents> | undefined; isCorrection?: boolean },
): Change<Billing> {
  const { id, books, answer } = subject;
  const { address, planChangeDate } = propertyIn(books, id);
  return {
    books,
    call: sql('change_plans', {
      p_id: id,
      p_plan_ids: planIds,
      p_prices: byOffice?.prices,
      p_is_by_office: byOffice !== undefined,
      p_is_correction: byOffice?.isCorrection,
    }),
    explain: () => ({
      notes: [`These are the plans of ${address} from ${formatDate(planChangeDate)}.`],
    }),
    answer,
  };
}

export const planEndpoints = [
  handle(getBilling, async ({ params }, context) =>
    summarize(context, await readBooks(context, params.id)),
  ),

  handle(getOwnBilling, async ({ query }, context) =>
    summarize(context, await readOwnBooks(context, query)),
  ),

  ...handleChange(changePlans, async ({ params, body }, context) => {
    const { planIds, monthlyPrice, isCorrection } = body;
    const prices = monthlyPrice ? await agreePrices(context.db, planIds, monthlyPrice) : undefined;
    return changing(await asOffice(context, params.id), planIds, { prices, isCorrection });
  }),

  ...handleChange(setPickupPrice, async ({ params, body: { priceCents } }, context) => {
    const { id, books, answer } = await asOffice(context, params.id);
    const note = `Each pickup booked from now on is ${formatMoney(priceCents)}. Those booked already keep their price.`;
    return {
      books,
      call: sql('set_pickup_price', { p_id: id, p_price_cents: priceCents }),
      explain: () => ({ notes: [note] }),
      answer,
    };
  }),

  ...handleChange(changeOwnPlans, async ({ body }, context) =>
    changing(await asCustomer(context, body), body.planIds),
  ),
];

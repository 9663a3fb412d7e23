import type { z } from 'zod';
import type { newSubscriptionForm } from '../../contract/subscriptions/customers.ts';
import { subscription, type Subscription } from '../../contract/subscriptions/subscriptions.ts';
import { firstOfMonth, lastOfMonth } from '../../domain/island-date.ts';
import { ApiError, fieldError } from '../../platform/api-error.ts';
import type { RequestContext } from '../../platform/context.ts';
import { billNow, sql, upToDateBooks, type Change } from '../billing/index.ts';
import { accept } from '../../platform/accept.ts';
import { agreeItems, readCatalogue, requirePrices } from '../plans/index.ts';
import { checkStartDate } from './check-start-date.ts';

function refuseAccount(error: unknown): never {
  const isUnknown = error instanceof ApiError && error.status === 404;
  throw isUnknown ? fieldError('accountId', 'Choose an account from the list.') : error;
}

export async function addingCustomer(
  context: RequestContext,
  { planIds, monthlyPrice, billFromNextMonth, ...form }: z.output<typeof newSubscriptionForm>,
): Promise<Change<Subscription>> {
  if (monthlyPrice) await requirePrices(context.db);
  const { plans, areas, today } = await readCatalogue(context.db);
  const chosen = plans.filter(({ id }) => planIds.includes(id));
  if (chosen.length < new Set(planIds).size)
    throw fieldError('planIds', 'Choose plans from the list.');
  if (form.areaId && !areas.some(({ id }) => id === form.areaId)) {
    throw fieldError('areaId', 'Choose an area from the list.');
  }
  const fields = {
    ...form,
    status: 'active',
    // Earlier months are never billed, however long ago the service began.
    billedThrough: billFromNextMonth ? lastOfMonth(today) : lastOfMonth(firstOfMonth(today, -1)),
    startDate: accept('startDate', checkStartDate(form.startDate, today)),
    items: accept('monthlyPrice', agreeItems(chosen, monthlyPrice)),
  };
  const { accountId } = form;
  return {
    books: accountId ? await upToDateBooks(context, accountId).catch(refuseAccount) : null,
    call: sql('add_subscription', { p_fields: fields }),
    async answer(result) {
      const added = subscription.parse(result);
      // So that the office can print the first invoice while the customer is still there.
      if (!accountId) await billNow(context, added.accountId);
      return added;
    },
  };
}

import {
  addSubscription,
  changeStartDate,
  countUninvited,
  inviteCustomers,
  updateContact,
} from '../../contract/subscriptions/customers.ts';
import { subscription } from '../../contract/subscriptions/subscriptions.ts';
import { handle } from '../../platform/http/handle.ts';
import { islandDate } from '../../domain/island-date.ts';
import { booksOf, handleChange, sql } from '../billing/index.ts';
import { accept } from '../../platform/accept.ts';
import { addingCustomer } from './add-customer.ts';
import { checkStartDate } from './check-start-date.ts';

export const customerEndpoints = [
  ...handleChange(addSubscription, ({ body }, context) => addingCustomer(context, body)),

  handle(updateContact, ({ params, body: { version, ...changes } }, { system }) =>
    system.call(
      'update_contact',
      { p_id: params.id, p_version: version, p_changes: changes },
      subscription,
    ),
  ),

  ...handleChange(changeStartDate, async ({ params, body }, context) => {
    const books = await booksOf(context, 'subscription', params.id);
    const date = accept('startDate', checkStartDate(body.startDate, islandDate(books.now)));
    return {
      books,
      call: sql('change_start_date', {
        p_id: params.id,
        p_previous: body.previousStartDate,
        p_date: date,
      }),
      answer: (changed) => subscription.parse(changed),
    };
  }),

  handle(countUninvited, ({ query }, { db }) =>
    db.call(
      'count_uninvited',
      { p_subscription_id: query.subscriptionId },
      countUninvited.response,
    ),
  ),

  handle(inviteCustomers, ({ body }, { system }) =>
    system.call(
      'invite_customers',
      { p_subscription_id: body.subscriptionId },
      inviteCustomers.response,
    ),
  ),
];

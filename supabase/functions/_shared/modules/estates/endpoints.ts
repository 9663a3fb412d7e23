import {
  deleteWaiting,
  joinWaitingList,
  listDemand,
  tickOffWaiting,
} from '../../contract/estates/waiting-list.ts';
import { DONE } from '../../contract/fields.ts';
import { nothing, onDuplicate } from '../../platform/database.ts';
import { handle } from '../../platform/http/handle.ts';
import { takeAllowance, type Limit } from '../../platform/limits/allowance.ts';

const NAMES: Limit = { name: 'waiting-list', times: 10, minutes: 60, refusal: 'Too many names' };

const waitingAgain = onDuplicate(
  'waiting_list_once',
  'isDone',
  'They have left their name again since, and are already waiting.',
);

export const waitingListEndpoints = [
  handle(joinWaitingList, async ({ body }, context) => {
    await takeAllowance(context, NAMES, context.clientAddress);
    await context.system.call('join_waiting_list', { p_fields: body }, nothing);
    return DONE;
  }),

  handle(listDemand, ({ query }, { db }) =>
    db.call('list_demand', { p_is_done: query.status === 'done' }, listDemand.response),
  ),

  handle(tickOffWaiting, async ({ params, body }, { db }) => {
    await db
      .call('tick_off_waiting', { p_id: params.id, p_is_done: body.isDone }, nothing)
      .catch(waitingAgain);
    return DONE;
  }),

  handle(deleteWaiting, async ({ params }, { db }) => {
    await db.call('delete_waiting', { p_id: params.id }, nothing);
    return DONE;
  }),
];

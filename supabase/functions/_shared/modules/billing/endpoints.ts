import {
  billByInvoice,
  changeOwnPlans,
  changePlans,
  createPortalSession,
  deleteSubscription,
  getBilling,
  getOwnBilling,
  previewStatus,
  updateStatus,
  type Billing,
} from '../../contract/billing/billing.ts';
import { DONE } from '../../contract/fields.ts';
import {
  giveOwnNotice,
  previewNotice,
  previewOwnNotice,
  recordNotice,
  withdrawNotice,
  withdrawOwnNotice,
} from '../../contract/billing/notice.ts';
import { subscription } from '../../contract/subscriptions/subscriptions.ts';
import { nextOpenFirst } from '../../domain/billing/terms.ts';
import type { Cents } from '../../domain/money.ts';
import type { RequestContext } from '../../platform/context.ts';
import { handle } from '../../platform/http/handle.ts';
import { agreePrices } from '../plans/index.ts';
import { changeBilling, refuseIfArchived } from './change-billing.ts';
import { archive, changeStatus } from './change-status.ts';
import { leaveCard } from './leave-card.ts';
import { manageBilling } from './manage-billing.ts';
import { giveNotice, noticePreview, takeBackNotice } from './notice.ts';
import { statusPreview } from './status-preview.ts';
import { readAccount, readOwnAccount, requireService, summarize, type Which } from './summary.ts';
import type { Turn } from './turn.ts';

type Change = (turn: Turn) => Promise<void>;

async function change(context: RequestContext, id: string, make: Change): Promise<Billing> {
  const { account } = await changeBilling(context, id, async (turn) => {
    refuseIfArchived(turn);
    await make(turn);
    return turn;
  });
  return summarize(account, context);
}

async function changeOwn(context: RequestContext, which: Which, make: Change): Promise<Billing> {
  const { id } = await readOwnAccount(context, which);
  return change(context, id, make);
}

function switchPlans(ids: string[], prices?: Record<string, Cents>): Change {
  return (turn) => {
    requireService(turn.account);
    return turn.write({ plans: { ids, prices, startsOn: nextOpenFirst(turn.account) } });
  };
}

export const billingEndpoints = [
  handle(getBilling, async ({ params }, context) =>
    summarize(await readAccount(context, params.id), context),
  ),

  handle(getOwnBilling, async ({ query }, context) =>
    summarize(await readOwnAccount(context, query), context),
  ),

  handle(createPortalSession, async ({ query, body }, context) => {
    const { id } = await readOwnAccount(context, { ...query, ...body });
    return { url: await manageBilling(context, id) };
  }),

  handle(previewStatus, async ({ params, query }, context) =>
    statusPreview(await readAccount(context, params.id), query.status),
  ),

  handle(updateStatus, async ({ params, body }, context) => {
    await changeStatus(context, params.id, body.status);
    return context.db.call('get_subscription', { p_id: params.id }, subscription);
  }),

  handle(deleteSubscription, async ({ params }, context) => {
    await archive(context, params.id);
    return DONE;
  }),

  handle(billByInvoice, async ({ params }, context) =>
    summarize(await leaveCard(context, params.id), context),
  ),

  handle(changePlans, async ({ params, body: { planIds, monthlyPrice } }, context) => {
    const prices = monthlyPrice ? await agreePrices(context.db, planIds, monthlyPrice) : undefined;
    return change(context, params.id, switchPlans(planIds, prices));
  }),

  handle(changeOwnPlans, ({ body }, context) =>
    changeOwn(context, body, switchPlans(body.planIds)),
  ),

  handle(previewNotice, async ({ params, query }, context) =>
    noticePreview(await readAccount(context, params.id), query.givenOn),
  ),

  handle(previewOwnNotice, async ({ query }, context) =>
    noticePreview(await readOwnAccount(context, query)),
  ),

  handle(recordNotice, ({ params, body }, context) =>
    change(context, params.id, (turn) => giveNotice(turn, body?.givenOn)),
  ),

  handle(giveOwnNotice, ({ body }, context) => changeOwn(context, body, giveNotice)),

  handle(withdrawNotice, ({ params }, context) => change(context, params.id, takeBackNotice)),

  handle(withdrawOwnNotice, ({ query }, context) => changeOwn(context, query, takeBackNotice)),
];

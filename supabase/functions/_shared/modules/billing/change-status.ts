import type { SettableStatus } from '../../contract/billing/billing.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Context } from '../../platform/context.ts';
import { changeAtStripe, refuseIfArchived } from './change-billing.ts';
import { hasOpenCheckout } from './next-turn.ts';
import { endService, settle } from './settle.ts';
import type { StripeView } from './stripe/read-stripe.ts';
import { closeSessions } from './stripe/sessions.ts';
import { startAtStripe } from './stripe/start-and-stop.ts';
import { steer } from './stripe/steer.ts';
import type { Turn } from './turn.ts';

type Change = (turn: Turn, view: StripeView | null) => Promise<void>;

const activate: Change = async (turn, view) => {
  if (view?.subscription?.status === 'paused') {
    const message = "It was paused in Stripe's dashboard, and must be resumed there.";
    throw new ApiError(409, 'paused_at_stripe', message);
  }
  if (view?.subscription) {
    await steer(turn, view, false);
  } else if (view?.card && turn.account.billingMethod === 'card') {
    await startAtStripe(turn, view, view.card);
  }
  const { isUnpaidCheckout, paymentStatus } = turn.account;
  await turn.write({
    subscription: {
      status: 'active',
      billingMethod: view?.subscription ? 'card' : 'invoice',
      stripeSubscriptionId: view?.subscription?.id,
      paymentStatus: isUnpaidCheckout ? 'pending' : paymentStatus,
    },
  });
};

const pause: Change = async (turn, view) => {
  if (view) await steer(turn, view, true);
  await turn.write({ subscription: { status: 'paused' } });
};

const CHANGES: Record<SettableStatus, Change> = {
  active: activate,
  paused: pause,
  cancelled: endService,
};

async function moveTo(
  turn: Turn,
  before: StripeView | null,
  status: SettableStatus,
): Promise<void> {
  refuseIfArchived(turn);
  let view = before;
  if (hasOpenCheckout(turn.account) || turn.account.cardSessionId) {
    await closeSessions(turn);
    view = await settle(turn);
  }
  if (turn.account.status !== status) await CHANGES[status](turn, view);
}

export function changeStatus(context: Context, id: string, status: SettableStatus): Promise<void> {
  return changeAtStripe(context, id, (turn, view) => moveTo(turn, view, status));
}

export function archive(context: Context, id: string): Promise<void> {
  return changeAtStripe(context, id, async (turn, view) => {
    await moveTo(turn, view, 'cancelled');
    await turn.write({ subscription: { archivedAt: turn.account.now.toISOString() } });
  });
}

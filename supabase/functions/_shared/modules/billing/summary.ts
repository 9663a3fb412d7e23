import type { Billing } from '../../contract/billing/billing.ts';
import { nextCharge } from '../../domain/billing/outlook.ts';
import { nextOpenFirst, plansOn } from '../../domain/billing/terms.ts';
import { islandDate } from '../../domain/island-date.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { RequestContext } from '../../platform/context.ts';
import { account as accountSchema, type Account } from './account.ts';

export type Which = { subscriptionId?: string | null } | undefined;

export function readAccount({ db }: RequestContext, subscriptionId: string): Promise<Account> {
  return db.call('get_account', { p_id: subscriptionId }, accountSchema);
}

export function readOwnAccount({ db }: RequestContext, which: Which): Promise<Account> {
  return db.call('get_own_account', { p_id: which?.subscriptionId }, accountSchema);
}

export function isInService({ status }: Account): boolean {
  return status === 'active' || status === 'paused';
}

export function requireService(account: Account): void {
  if (isInService(account)) return;
  const why = account.status === 'pending' ? 'has not started yet' : 'has ended';
  throw new ApiError(409, 'not_in_service', `This subscription ${why}.`);
}

function waysToManage(account: Account): Billing['manage'] {
  if (account.billingMethod === 'card') return account.stripeCustomerId ? 'portal' : null;
  return isInService(account) ? 'add-card' : null;
}

export function summarize(account: Account, { stripe }: RequestContext): Billing {
  const today = islandDate(account.now);
  const planChangeDate = nextOpenFirst(account);
  const plans = plansOn(account, today);
  const later = plansOn(account, planChangeDate);
  const isChanging = later.length !== plans.length || later.some((plan) => !plans.includes(plan));
  return {
    subscriptionId: account.id,
    billingMethod: account.billingMethod,
    card: account.billingMethod === 'card' ? account.card : null,
    manage: stripe && waysToManage(account),
    balanceCents: account.balanceCents,
    overdueCents: account.overdueCents,
    isCardDeclined: account.isCardDeclined,
    nextCharge: account.status === 'active' ? nextCharge(account) : null,
    plans,
    planChange: isChanging ? { startsOn: planChangeDate, plans: later } : null,
    planChangeDate,
    endDate: account.endDate,
    charges: account.charges,
  };
}

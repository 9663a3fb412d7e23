import type { z } from 'zod';
import { account, accountSummary, type Account } from '../../contract/accounts/accounts.ts';
import { nextStatements } from '../../domain/billing/outlook.ts';
import type { Context, RequestContext } from '../../platform/context.ts';
import { books, payUrlOf, savedCardOf, waysToManage } from '../billing/index.ts';

export const storedAccount = accountSummary
  .extend(
    account.pick({
      mailingAddress: true,
      delivery: true,
      getsPaper: true,
      poNumber: true,
      dueDays: true,
      chargesLateFees: true,
      lateFeeCents: true,
      version: true,
      consent: true,
    }).shape,
  )
  .extend({ books });

/** All that the office sees. The contract keeps the office's own fields from a customer. */
export function presentAccount(context: Context, stored: z.infer<typeof storedAccount>): Account {
  const { books: own, ...details } = stored;
  const { stripe, config } = context;
  return {
    ...own,
    ...details,
    subscriptionIds: details.properties.map(({ subscriptionId }) => subscriptionId),
    card: savedCardOf(own),
    manage: waysToManage(own, context),
    nextStatement: nextStatements(own, 1)[0] ?? null,
    payUrl: stripe && payUrlOf(config.siteUrl, own.payToken),
  };
}

export async function readAccount(context: RequestContext, id: string): Promise<Account> {
  return presentAccount(context, await context.db.call('get_account', { p_id: id }, storedAccount));
}

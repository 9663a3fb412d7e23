import { z } from 'zod';
import { cents, id } from '../../../contract/fields.ts';
import { BILLING_METHODS } from '../../../domain/billing/terms.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { addDays, type IslandDate } from '../../../domain/island-date.ts';
import { formatMoney, totalOf, type Cents } from '../../../domain/money.ts';
import type { Block, Sender } from '../../messages/index.ts';
import { payUrlOf } from '../books/summary.ts';

/** What `private.tell_account` gives every mail. */
export const toAccount = z.object({
  firstName: z.string(),
  accountId: id,
  accountNumber: z.int(),
  billingMethod: z.enum(BILLING_METHODS),
  balanceCents: cents,
  payToken: id,
});
export type ToAccount = z.infer<typeof toAccount>;

export const mailedLines = z.array(z.object({ description: z.string(), amountCents: cents }));
export const mailedInvoice = z.object({ number: z.int(), address: z.string(), lines: mailedLines });

export function amounts(rows: z.infer<typeof mailedLines>): Block {
  return { facts: rows.map((row) => [row.description, formatMoney(row.amountCents)]) };
}

export function withTotal(lines: z.infer<typeof mailedLines>): Block {
  return amounts([...lines, { description: 'Total', amountCents: totalOf(lines) }]);
}

export function balanceSentence({ balanceCents }: ToAccount): string {
  if (balanceCents > 0) return `Your balance is ${formatMoney(balanceCents)}.`;
  if (balanceCents === 0) return 'Your account is paid in full.';
  return `You have ${formatMoney(-balanceCents)} on account, which goes toward your next invoices.`;
}

export function lateFeeWarning(lateFrom: IslandDate | null, feeCents: Cents | null): Block[] {
  if (!lateFrom || !feeCents) return [];
  const lastDay = formatDate(addDays(lateFrom, -1));
  return [`Payment received after ${lastDay} earns a late fee of ${formatMoney(feeCents)}.`];
}

/** A plain link: the portal asks whoever follows it to sign in. */
export function accountButton(button: string, to: ToAccount, { siteUrl }: Sender): Block {
  return { button, url: `${siteUrl}/customer/billing?accountId=${to.accountId}` };
}

/** Pays without signing in, if anything is owed and cards are taken. Else it leads to the portal. */
export function payButton(to: ToAccount, sender: Sender): Block {
  return sender.takesCards && to.balanceCents > 0
    ? { button: 'Pay by card', url: payUrlOf(sender.siteUrl, to.payToken) }
    : accountButton('See your billing', to, sender);
}

/** Follows a text about money that is owed. */
export function payLink(to: ToAccount, { takesCards, siteUrl }: Sender): string | undefined {
  return takesCards && to.balanceCents > 0 ? payUrlOf(siteUrl, to.payToken) : undefined;
}

import { z } from 'zod';
import { line } from '../../../contract/billing/quote.ts';
import { cents, id, isoDate } from '../../../contract/fields.ts';
import { carryCharges } from '../../../domain/billing/carry.ts';
import type { Context } from '../../../platform/context.ts';
import { asJson } from '../../../platform/database.ts';
import { busy, upToDateBooks } from '../books/billing-run.ts';

const MOST_TRIES = 5;

const period = z.object({ from: isoDate, through: isoDate, amountCents: cents });
const drafts = z.array(
  z.object({ subscriptionId: id, lines: z.array(line), periods: z.array(period) }),
);

/** Sends what fell due during the wait. False if the account still waits for another subscription. */
export async function issueWithheldInvoices(context: Context, accountId: string): Promise<boolean> {
  const { system } = context;
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const books = await upToDateBooks(context, accountId);
    if (books.awaitsHandOver) return false;
    const p_account_id = books.accountId;
    const withheld = await system.call('list_withheld_invoices', { p_account_id }, drafts);
    if (withheld.length === 0) return true;

    const p_drafts = asJson(carryCharges(withheld, books.waitingCharges));
    const args = { p_account_id, p_revision: books.revision, p_drafts };
    if (await system.call('issue_withheld_invoices', args, z.boolean())) return true;
  }
  throw busy();
}

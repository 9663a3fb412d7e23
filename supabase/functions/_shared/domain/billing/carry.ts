import type { Line, LineKind } from '../bill.ts';
import type { IslandDate } from '../island-date.ts';
import { totalOf, type Cents } from '../money.ts';
import type { DraftInvoice } from './draft-invoice.ts';

export interface WaitingCharge {
  id: string;
  subscriptionId: string;
  kind: LineKind;
  description: string;
  amountCents: Cents;
  waitingCents: Cents;
  date: IslandDate;
}

function chargeLine(charge: WaitingCharge, amountCents: Cents): Line {
  const { id: chargeId, kind, description } = charge;
  if (Math.sign(amountCents) === Math.sign(charge.amountCents)) {
    return { kind, description, amountCents, chargeId };
  }
  return {
    kind: amountCents < 0 ? 'credit' : 'extra',
    description: `Taken back: ${description}`,
    amountCents,
    chargeId,
  };
}

/**
 * Puts the waiting charges and credits, given newest first, on a statement's invoices. A charge goes
 * on its own property's invoice, which is added if need be. A credit goes there first and then on
 * the others, as far as they reach, and the rest of it waits for the next statement.
 */
export function carryCharges(
  drafts: readonly DraftInvoice[],
  charges: readonly WaitingCharge[],
): DraftInvoice[] {
  const invoices = drafts.map((draft) => ({ ...draft, lines: [...draft.lines] }));
  const oldestFirst = charges.toReversed();

  for (const charge of oldestFirst.filter(({ waitingCents }) => waitingCents > 0)) {
    const { subscriptionId, waitingCents } = charge;
    const line = chargeLine(charge, waitingCents);
    const own = invoices.find((invoice) => invoice.subscriptionId === subscriptionId);
    if (own) own.lines.push(line);
    else invoices.push({ subscriptionId, lines: [line], periods: [] });
  }

  for (const credit of oldestFirst.filter(({ waitingCents }) => waitingCents < 0)) {
    const isOwn = (invoice: DraftInvoice): number =>
      Number(invoice.subscriptionId === credit.subscriptionId);
    let left = -credit.waitingCents;
    for (const { lines } of invoices.toSorted((a, b) => isOwn(b) - isOwn(a))) {
      const used = Math.min(left, totalOf(lines));
      if (used > 0) lines.push(chargeLine(credit, -used));
      left -= used;
    }
  }
  return invoices;
}

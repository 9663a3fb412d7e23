import type { Preview } from '../../../contract/billing/preview.ts';
import { formatDays } from '../../../domain/bill.ts';
import { asCharge, nextStatements } from '../../../domain/billing/outlook.ts';
import { afterStatement, draftStatement, freedMonths } from '../../../domain/billing/statement.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { addDays, islandDate, type IslandDate } from '../../../domain/island-date.ts';
import { formatMoney, SMALLEST_CHARGE, totalOf } from '../../../domain/money.ts';
import { digest } from '../../../platform/digest.ts';
import { sumOpen, type BooksToBill, type OpenInvoice } from './books.ts';

/** An account before a change, and as the change would leave it. */
export interface Rehearsal {
  before: BooksToBill;
  after: BooksToBill;
  /** Invoices with higher numbers were issued by the change itself, and were taken back with it. */
  lastInvoiceNumber: number;
}

export type Explanation = Partial<Pick<Preview, 'notes' | 'questions' | 'billedNow'>>;
type Figures = Omit<Preview, 'shown'>;

function changedInvoices({ before, after, lastInvoiceNumber }: Rehearsal): Preview['invoices'] {
  const openIn = ({ openInvoices }: BooksToBill, id: string): number =>
    sumOpen(openInvoices.filter((invoice) => invoice.id === id));
  const all = new Map([...before.openInvoices, ...after.openInvoices].map((one) => [one.id, one]));
  return [...all.values()]
    .map(({ id, number, address }) => ({
      id,
      number,
      address,
      beforeCents: openIn(before, id),
      afterCents: openIn(after, id),
    }))
    .filter((each) => each.number <= lastInvoiceNumber && each.beforeCents !== each.afterCents)
    .sort((a, b) => a.number - b.number);
}

function lateFeeNotes({ before, after }: Rehearsal): string[] {
  const fees = ({ waitingCharges }: BooksToBill): number =>
    waitingCharges.reduce(
      (sum, each) => sum + (each.kind === 'late-fee' ? each.waitingCents : 0),
      0,
    );
  const change = fees(after) - fees(before);
  if (change === 0) return [];
  return change > 0
    ? [`Late fees of ${formatMoney(change)} go on the next statement.`]
    : [`Late fees of ${formatMoney(-change)} are taken back.`];
}

const cardInvoices = ({ openInvoices }: BooksToBill): OpenInvoice[] =>
  openInvoices.filter(({ byCard }) => byCard);

/** The day of a card charge that follows the change at once, or that the change causes or raises. */
function newChargeDay({ before, after }: Rehearsal, billedCents: number): IslandDate | null {
  const today = islandDate(after.now);
  if (billedCents > 0) return addDays(today, after.dueDays);
  if (!after.nextCardChargeAt) return null;
  const at = new Date(after.nextCardChargeAt);
  if (at <= after.now) return today;
  const isNews =
    after.nextCardChargeAt !== before.nextCardChargeAt ||
    sumOpen(cardInvoices(after)) > sumOpen(cardInvoices(before));
  return isNews ? islandDate(at) : null;
}

function cardNotes(rehearsal: Rehearsal, billedCents: number, balanceCents: number): string[] {
  const { billingMethod, card, isCardRefused, areChargesStopped, now } = rehearsal.after;
  const day = newChargeDay(rehearsal, billedCents);
  if (!day || billingMethod !== 'card' || !card || isCardRefused || areChargesStopped) return [];
  const isToday = day === islandDate(now);
  // An invoice with an earlier day is charged then, by itself.
  const open = cardInvoices(rehearsal.after).filter(
    ({ dueDate, isCardDeclined }) =>
      dueDate === day || (dueDate < day && (isToday || isCardDeclined)),
  );
  const cents = Math.min(sumOpen(open) + billedCents, balanceCents);
  if (cents < SMALLEST_CHARGE) return [];
  const onDay = isToday ? 'today' : `on ${formatDate(day)}`;
  const when = rehearsal.after.isCardHeld ? 'once the storm is over' : onDay;
  return [`The card ending in ${card.last4} is charged ${formatMoney(cents)} ${when}.`];
}

/** What the billing run that follows the change will do, by the rules that it runs. */
function figuresOf(rehearsal: Rehearsal, explanation: Explanation): Figures {
  const { before, after } = rehearsal;
  const isBilled = !after.awaitsHandOver;
  const invoices = isBilled ? draftStatement(after) : [];
  const billedNow = invoices.length > 0 ? asCharge(after, islandDate(after.now), invoices) : null;
  const creditedNow = after.subscriptions.flatMap((property) =>
    (isBilled ? freedMonths(after, property) : [])
      .filter((month) => month.amountCents > 0)
      .map((month) => ({
        kind: 'credit' as const,
        description: `${property.address}: no service in ${formatDays(month)}`,
        amountCents: -month.amountCents,
      })),
  );
  const billedCents = billedNow?.totalCents ?? 0;
  const balanceCents = after.balanceCents + billedCents + totalOf(creditedNow);
  return {
    balanceBeforeCents: before.balanceCents,
    balanceCents,
    invoices: changedInvoices(rehearsal),
    billedNow: explanation.billedNow ?? billedNow,
    creditedNow,
    comingBills: nextStatements(afterStatement(after, invoices), 3),
    notes: [
      ...(explanation.notes ?? []),
      ...lateFeeNotes(rehearsal),
      ...cardNotes(rehearsal, billedCents, balanceCents),
    ],
    questions: explanation.questions ?? [],
  };
}

export async function previewOf(rehearsal: Rehearsal, explanation: Explanation): Promise<Preview> {
  const figures = figuresOf(rehearsal, explanation);
  // A charge that the change itself adds has a new id each time.
  const shown = await digest(figures, (key, value: unknown) =>
    key === 'chargeId' ? undefined : value,
  );
  return { ...figures, shown };
}

import type { Day } from './calendar.ts';
import {
  oldestFirst,
  openOf,
  type Invoice,
  type Ledger,
  type Money,
  type Statement,
} from './ledger.ts';
import { sum } from './money.ts';

export const firstLateDay = (dueDay: Day) => dueDay + 6;

const inOrder = (statements: Statement[]) =>
  statements.toSorted(
    (a, b) => a.lateFrom - b.lateFrom || a.invoices[0].order - b.invoices[0].order,
  );

function wasUnpaid(invoice: Invoice, lateFrom: Day) {
  const inTime = [...invoice.paidBy].filter(
    ([{ day, corrects, kind }]) =>
      day < lateFrom || corrects === invoice || kind === 'credit for a refund',
  );
  const hadBegun = invoice.property.firstDay < lateFrom;
  return hadBegun && !invoice.isVoid && sum(inTime.map(([, cents]) => cents)) < invoice.cents;
}

/** Whether more than late fees was owed, if money pays for service first. */
function owedForService({ invoices, money }: Ledger, lateFrom: Day) {
  const billed = invoices.filter(
    ({ isVoid, statement, day }) => !isVoid && (statement?.lateFrom ?? day) <= lateFrom,
  );
  // What a card was charged for a later statement does not count toward an earlier one.
  const later = invoices.filter((invoice) => !billed.includes(invoice));
  const spentOnLater = (payment: Money) =>
    payment.kind === 'card' || payment.kind === 'came back'
      ? sum(later.map(({ paidBy }) => paidBy.get(payment) ?? 0))
      : 0;
  const paid = money
    .filter(({ day, corrects }) => (corrects ? billed.includes(corrects) : day < lateFrom))
    .map((each) => ({
      ...each,
      cents: each.takenBack + spentOnLater(each) - each.cents,
      lateFeeCents: -(each.lateFeeCents ?? 0),
    }));

  let service = 0;
  let fees = 0;
  for (const { cents, lateFeeCents } of [...billed, ...paid].sort(oldestFirst)) {
    service += cents - lateFeeCents;
    fees += lateFeeCents;
    const toFees = Math.min(fees, Math.max(-service, 0));
    service += toFees;
    fees -= toFees;
  }
  return service > 0;
}

const isLate = (ledger: Ledger, { invoices, lateFrom }: Statement) =>
  invoices.some((invoice) => wasUnpaid(invoice, lateFrom)) && owedForService(ledger, lateFrom);

/** Takes back the fees of statements that turn out to have been paid in time. */
export function dropLateFees(ledger: Ledger, today: Day) {
  for (const statement of inOrder(ledger.statements.filter(({ lateFee }) => lateFee))) {
    if (!statement.lateFee || statement.lateFee.isWaived || isLate(ledger, statement)) continue;
    ledger.waive(today, statement.lateFee);
    statement.verdict = 'in time';
    statement.lateFee = undefined;
  }
}

interface Terms {
  lateFeeCents: number;
  byCard: boolean;
  /** Money has moved, which may have opened a statement that was paid in time. */
  isSecondLook: boolean;
}

export function chargeLateFees(ledger: Ledger, today: Day, terms: Terms) {
  const toJudge = ledger.statements.filter(({ verdict, lateFrom, invoices }) =>
    verdict
      ? terms.isSecondLook && verdict === 'in time' && invoices.some((each) => openOf(each) > 0)
      : lateFrom <= today,
  );
  for (const statement of inOrder(toJudge)) {
    const bearer = statement.invoices.find(({ property }) => !property.isDeleted)?.property;
    const cardNeverFailed = statement.byCard && terms.byCard && statement.card !== 'declined';
    const dayHasItsFee = ledger.statements.some(
      ({ day, verdict }) => day === statement.day && verdict === 'late',
    );
    if (!isLate(ledger, statement)) statement.verdict = 'in time';
    else if (!bearer || cardNeverFailed || dayHasItsFee || terms.lateFeeCents === 0) {
      statement.verdict = 'spared';
    } else {
      statement.verdict = 'late';
      statement.lateFee = ledger.addCharge(today, bearer, terms.lateFeeCents, true);
    }
  }
}

import { dayAt, type Day } from './calendar.ts';
import { Card, type CardCharge } from './card.ts';
import { chargeLateFees, dropLateFees, firstLateDay } from './late-fees.ts';
import { Ledger, openOf, type Statement } from './ledger.ts';
import { cardFee, DEFAULT_FEES, sum } from './money.ts';
import type { Property, Status } from './property.ts';

interface Bill {
  property: Property;
  months: Day[][];
}

/** What the terms say that one account owes. Nothing in this folder imports from the product. */
export class Account {
  readonly ledger = new Ledger();
  properties: Property[] = [];
  fees = DEFAULT_FEES;
  /** With none, it is billed by invoice. */
  card?: Card;
  areChargesStopped = false;

  /** Late fees, the statement and ends of service: all that time has brought, but for the card. */
  bill(now: number) {
    const today = dayAt(now);
    this.judge(today, false);
    const withFee = (cents: number) => cents + (this.card ? cardFee(cents, this.fees) : 0);
    const bills = this.properties
      .toSorted((a, b) => a.number - b.number)
      .flatMap((property) =>
        property.takeDue(now, withFee).map((months) => ({ property, months })),
      );
    if (bills.length > 0) {
      this.ledger.carryCharges(this.issue(today, bills, this.card !== undefined));
      this.ledger.applyMoney();
    }
    for (const property of this.properties) {
      if (today > property.lastDay) property.setStatus('cancelled', today);
    }
  }

  cardDue(now: number) {
    return this.areChargesStopped ? undefined : this.card?.due(this.ledger, now);
  }

  chargeCard(now: number, due: CardCharge | undefined = this.cardDue(now)) {
    if (due && this.card?.charge(this.ledger, due, now)) this.review(dayAt(now));
  }

  /** Follows every payment, credit and reversal. */
  review(today: Day) {
    this.ledger.applyMoney();
    dropLateFees(this.ledger, today);
    this.judge(today, true);
  }

  payCheckout(property: Property, now: number, savesCard: boolean) {
    const today = dayAt(now);
    const withFee = (cents: number) => cents + cardFee(cents, this.fees);
    const months = property.firstPeriod(property.firstDay, now, withFee);
    const statement = this.issue(today, [{ property, months }], true);
    statement.card = 'paid';
    property.isNewSignup = false;
    property.setStatus('active', today);
    if (savesCard) this.card = new Card();
    this.ledger.addMoney(today, 'card', statement.invoices[0].cents, statement.invoices);
    this.review(today);
  }

  /** The card fee falls on the plans of invoices that do not carry one already. */
  get payNowFee() {
    const plans = this.ledger.open
      .filter(({ statement }) => !statement?.byCard)
      .map((invoice) => Math.min(invoice.planCents, openOf(invoice)));
    return sum(plans) > 0 ? cardFee(sum(plans), this.fees) : 0;
  }

  payNow(today: Day) {
    const { ledger, payNowFee } = this;
    if (payNowFee > 0) ledger.addInvoice(today, ledger.open[0].property).cents = payNowFee;
    ledger.addMoney(today, 'card', ledger.balance, ledger.open);
    this.review(today);
  }

  setStatus(property: Property, status: Status, today: Day) {
    if (status === 'active' && property.status !== 'pending') this.card?.tryAgain();
    property.setStatus(status, today);
  }

  takeOver(other: Account) {
    this.properties.push(...other.properties.splice(0));
    this.areChargesStopped ||= other.areChargesStopped;
    this.ledger.takeOver(other.ledger);
  }

  private judge(today: Day, isSecondLook: boolean) {
    const terms = { lateFeeCents: this.fees.late, byCard: this.card !== undefined, isSecondLook };
    chargeLateFees(this.ledger, today, terms);
  }

  private issue(day: Day, bills: Bill[], byCard: boolean) {
    const starts = Math.min(...bills.map(({ property }) => property.firstDay));
    const lateFrom = firstLateDay(Math.max(day, starts));
    const statement: Statement = { day, lateFrom, byCard, invoices: [], card: 'untried' };
    this.ledger.statements.push(statement);

    for (const [place, { property, months }] of bills.entries()) {
      const fees = place === 0 ? this.fees : { ...this.fees, fixed: 0 };
      const invoice = this.ledger.addInvoice(day, property, statement);
      for (const days of months) {
        const before = invoice.cents;
        invoice.planCents += property.costOf(days);
        invoice.cents = invoice.planCents + (byCard ? cardFee(invoice.planCents, fees) : 0);
        property.billed.push({ days, cents: invoice.cents - before, invoice });
      }
    }
    return statement;
  }
}

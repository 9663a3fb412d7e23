import type { Day } from './calendar.ts';
import { sum } from './money.ts';
import type { Property } from './property.ts';

export interface Statement {
  day: Day;
  lateFrom: Day;
  byCard: boolean;
  invoices: Invoice[];
  card: 'untried' | 'paid' | 'declined';
  verdict?: 'in time' | 'late' | 'spared';
  lateFee?: Charge;
}

/** An extra, a late fee or, negative, a credit, which waits for a statement. */
export interface Charge {
  day: Day;
  order: number;
  property: Property;
  cents: number;
  isLateFee: boolean;
  isWaived: boolean;
  carried: { invoice: Invoice; cents: number }[];
}

export interface Invoice {
  day: Day;
  order: number;
  property: Property;
  statement?: Statement;
  cents: number;
  planCents: number;
  lateFeeCents: number;
  isVoid: boolean;
  paidBy: Map<Money, number>;
}

/** A payment or a credit. */
export interface Money {
  day: Day;
  order: number;
  kind: 'check' | 'card' | 'came back' | 'credit' | 'write-off' | 'credit for a refund';
  cents: number;
  takenBack: number;
  unspent: number;
  /** The invoice that a credit corrects. */
  corrects?: Invoice;
  lateFeeCents?: number;
  /** The product's name for it, where the office was given one. */
  id?: string;
}

let posted = 0;
export const nextOrder = () => posted++;

export const oldestFirst = (a: { day: Day; order: number }, b: typeof a) =>
  a.day - b.day || a.order - b.order;

export const openOf = ({ isVoid, cents, paidBy }: Invoice) =>
  isVoid ? 0 : cents - sum(paidBy.values());

export const waitingOf = ({ isWaived, cents, carried }: Charge) =>
  (isWaived ? 0 : cents) - sum(carried.map((part) => (part.invoice.isVoid ? 0 : part.cents)));

/** What is written off or refunded comes off the last months, and cannot be credited again. */
function useUpMonths(invoice: Invoice, cents: number) {
  const months = invoice.property.billed.filter((month) => month.invoice === invoice);
  for (const month of months.toReversed()) {
    const part = Math.min(cents, month.cents);
    month.cents -= part;
    cents -= part;
  }
}

function spend(money: Money, invoice: Invoice, cents = Math.min(money.unspent, openOf(invoice))) {
  money.unspent -= cents;
  if (cents > 0 && (money.kind === 'write-off' || money.kind === 'credit for a refund')) {
    useUpMonths(invoice, cents);
  }
  const total = (invoice.paidBy.get(money) ?? 0) + cents;
  if (total > 0) invoice.paidBy.set(money, total);
  else invoice.paidBy.delete(money);
}

/** What one account was billed, what it paid, and which money went to which invoice. */
export class Ledger {
  statements: Statement[] = [];
  invoices: Invoice[] = [];
  money: Money[] = [];
  charges: Charge[] = [];

  get open() {
    return this.invoices.filter((invoice) => openOf(invoice) > 0);
  }

  get balance() {
    return sum(this.invoices.map(openOf)) - sum(this.money.map(({ unspent }) => unspent));
  }

  get waiting() {
    return sum(this.charges.map(waitingOf));
  }

  addInvoice(day: Day, property: Property, statement?: Statement) {
    const amounts = { cents: 0, planCents: 0, lateFeeCents: 0, paidBy: new Map() };
    const invoice: Invoice = {
      day,
      order: nextOrder(),
      property,
      statement,
      isVoid: false,
      ...amounts,
    };
    this.invoices.push(invoice);
    statement?.invoices.push(invoice);
    return invoice;
  }

  addCharge(day: Day, property: Property, cents: number, isLateFee = false) {
    const order = nextOrder();
    const charge: Charge = { day, order, property, cents, isLateFee, isWaived: false, carried: [] };
    this.charges.push(charge);
    return charge;
  }

  /** Pays the invoices named. What is left stays unspent until `applyMoney`. */
  addMoney(day: Day, kind: Money['kind'], cents: number, invoices: Invoice[] = []) {
    const money: Money = { day, order: nextOrder(), kind, cents, takenBack: 0, unspent: cents };
    this.money.push(money);
    for (const invoice of invoices) spend(money, invoice);
    return money;
  }

  correct(day: Day, invoice: Invoice, cents: number) {
    return Object.assign(this.addMoney(day, 'credit', cents, [invoice]), { corrects: invoice });
  }

  applyMoney() {
    for (const money of this.money.filter(({ unspent }) => unspent > 0).sort(oldestFirst)) {
      for (const invoice of this.open) spend(money, invoice);
    }
  }

  /** First what is on account of it, then what it paid last. A credit can take its place there. */
  takeBack(money: Money, cents: number, instead?: Money) {
    for (const invoice of this.invoices.toReversed()) {
      const part = Math.min(cents - money.unspent, invoice.paidBy.get(money) ?? 0);
      if (part <= 0) continue;
      spend(money, invoice, -part);
      if (instead) spend(instead, invoice, Math.min(part, instead.unspent));
    }
    money.unspent -= cents;
    money.takenBack += cents;
  }

  /** It uses up money on account, and the rest is credited so that it is not owed again. */
  refund(day: Day, money: Money, cents: number) {
    const credited = cents + Math.min(this.balance, 0);
    const credit = credited > 0 ? this.addMoney(day, 'credit for a refund', credited) : undefined;
    this.takeBack(money, cents, credit);
  }

  /** Credit that the customer would have had anyway goes back on account. */
  voidInvoice(invoice: Invoice) {
    for (const [credit, cents] of invoice.paidBy) {
      if (credit.kind === 'credit' && credit.corrects !== invoice) spend(credit, invoice, -cents);
    }
    invoice.isVoid = true;
  }

  /** An open invoice that carries it is lowered at once. What was paid of it waits as a credit. */
  waive(day: Day, lateFee: Charge) {
    lateFee.isWaived = true;
    for (const { invoice } of lateFee.carried.toReversed()) {
      const cents = Math.min(-waitingOf(lateFee), openOf(invoice));
      if (cents <= 0) continue;
      this.correct(day, invoice, cents).lateFeeCents = cents;
      lateFee.carried.push({ invoice, cents: -cents });
    }
  }

  /** A charge goes on its own property's invoice. A credit starts there, and spills over. */
  carryCharges(statement: Statement) {
    const carry = (charge: Charge, invoice: Invoice, cents: number) => {
      charge.carried.push({ invoice, cents });
      invoice.cents += cents;
      if (charge.isLateFee) invoice.lateFeeCents += cents;
    };
    const own = ({ property }: Charge) =>
      statement.invoices.filter((invoice) => invoice.property === property);

    for (const charge of this.charges.filter((each) => waitingOf(each) > 0)) {
      const invoice = own(charge)[0] ?? this.addInvoice(statement.day, charge.property, statement);
      carry(charge, invoice, waitingOf(charge));
    }
    for (const credit of this.charges.filter((each) => waitingOf(each) < 0)) {
      for (const invoice of [...own(credit), ...statement.invoices]) {
        const cents = Math.min(-waitingOf(credit), invoice.cents);
        if (cents > 0) carry(credit, invoice, -cents);
      }
    }
  }

  takeOver(other: Ledger) {
    this.statements.push(...other.statements.splice(0));
    this.money.push(...other.money.splice(0));
    this.invoices = [...this.invoices, ...other.invoices.splice(0)].sort(oldestFirst);
    this.charges = [...this.charges, ...other.charges.splice(0)].sort(oldestFirst);
    this.applyMoney();
  }
}

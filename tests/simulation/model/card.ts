import { atUtcHour, dayAt } from './calendar.ts';
import { firstLateDay } from './late-fees.ts';
import { openOf, type Invoice, type Ledger } from './ledger.ts';
import { SMALLEST_CHARGE, sum } from './money.ts';

export type BankAnswer = 'pays' | 'soft' | 'hard' | 'present';

export interface CardCharge {
  invoices: Invoice[];
  cents: number;
}

/** Days until the next try: after 2 and 4 days, then weekly, six times in all. */
const WAITS = [2, 2, 7, 7, 7];
const eightAm = (day: number) => atUtcHour(day, 12);

/** A saved card, and when it is next tried. */
export class Card {
  bank: BankAnswer = 'pays';
  private isRefused = false;
  private declines = 0;
  private retryAt = 0;

  tryAgain() {
    if (this.isRefused) return;
    this.declines = 0;
    this.retryAt = 0;
  }

  due(ledger: Ledger, now: number): CardCharge | undefined {
    const invoices = ledger.open.filter(
      ({ statement, property, day }) =>
        statement?.byCard && !property.isDeleted && eightAm(day) <= now,
    );
    const cents = sum(invoices.map(openOf));
    const isTime = this.retryAt <= now || invoices.some(isUntried);
    return isTime && cents >= SMALLEST_CHARGE ? { invoices, cents } : undefined;
  }

  /** True if the bank paid. */
  charge(ledger: Ledger, { invoices, cents }: CardCharge, now: number) {
    const today = dayAt(now);
    const statements = invoices.flatMap(({ statement }) => statement ?? []);
    this.retryAt = Infinity;
    if (this.bank === 'pays') {
      for (const each of statements) if (each.card === 'untried') each.card = 'paid';
      this.declines = 0;
      ledger.addMoney(today, 'card', cents, invoices);
      return true;
    }

    this.declines = invoices.some(isUntried) ? 1 : this.declines + 1;
    this.isRefused = this.bank === 'hard';
    if (this.bank === 'soft')
      this.retryAt = eightAm(today + (WAITS[this.declines - 1] ?? Infinity));
    for (const each of statements) {
      // The days of grace run from the first try.
      if (each.card === 'untried' && !each.verdict) {
        each.lateFrom = Math.max(each.lateFrom, firstLateDay(today));
      }
      each.card = 'declined';
    }
    return false;
  }
}

const isUntried = ({ statement }: Invoice) => statement?.card === 'untried';

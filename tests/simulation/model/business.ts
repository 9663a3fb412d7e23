import type { Account } from './account.ts';
import { dayAt } from './calendar.ts';
import type { Property } from './property.ts';

/** All the accounts, and what passes between them. */
export class Business {
  accounts: Account[] = [];
  private moves: { property: Property; from: Account; to: Account }[] = [];

  move(property: Property, from: Account, to: Account, day: number) {
    property.movesOn = day;
    this.moves.push({ property, from, to });
  }

  isMoving(account: Account) {
    return this.moves.some(({ from, to }) => from === account || to === account);
  }

  /** Brings the accounts up to date, as the jobs do whenever they run. */
  bill(now: number, accounts = this.accounts) {
    const today = dayAt(now);
    for (const property of accounts.flatMap(({ properties }) => properties)) {
      for (const { invoice, cents } of property.takeFreed(today)) {
        // What was billed stays with whoever was billed.
        const payer = this.accounts.find(
          ({ ledger }) => invoice && ledger.invoices.includes(invoice),
        );
        if (invoice && cents > 0) payer?.ledger.correct(today, invoice, cents);
        payer?.review(today);
      }
    }

    const due = this.moves.filter(({ property }) => property.movesOn <= today);
    for (const { from } of due) from.bill(now);
    for (const { property, from, to } of due.filter((move) => move.property.movesOn <= today)) {
      from.properties = from.properties.filter((each) => each !== property);
      to.properties.push(property);
      property.movesOn = Infinity;
    }
    this.moves = this.moves.filter(({ property }) => property.movesOn < Infinity);
    for (const account of [...accounts, ...due.map(({ to }) => to)]) account.bill(now);
  }
}

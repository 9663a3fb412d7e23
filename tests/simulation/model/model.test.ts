import { describe, expect, it } from 'vitest';
import { Account } from './account.ts';
import { atUtcHour, dateOf, dayAt, dayOf, daysUntil } from './calendar.ts';
import { Property } from './property.ts';

function signUp(now: string, start: string) {
  const account = new Account();
  const property = new Property(dayOf(start), new Map([['basic', 4500]]));
  account.properties.push(property);
  account.payCheckout(property, Date.parse(now), true);
  let today = dayAt(Date.parse(now));

  function liveUntil(date: string) {
    for (const day of daysUntil(today + 1, dayOf(date) + 1)) {
      account.bill(atUtcHour(day, 15));
      account.chargeCard(atUtcHour(day, 15));
      today = day;
    }
    return account.ledger.invoices.map(({ day, cents }) => [dateOf(day), cents]);
  }
  return { account, property, liveUntil };
}

describe("the simulation's model agrees with the terms' worked examples", () => {
  it.each([
    ['2027-03-15T14:00Z', '2027-03-15', 2621, '2027-04-01'],
    ['2027-03-15T14:00Z', '2027-06-20', 1763, '2027-07-01'],
    ['2027-03-30T10:01Z', '2027-03-30', 5060, '2027-05-01'],
    ['2027-04-01T02:00Z', '2027-03-31', 4907, '2027-05-01'],
  ])('for a signup at %s that starts on %s', (now, start, today, first) => {
    expect(signUp(now, start).liveUntil(first)).toEqual([
      [expect.any(String), today],
      [first, 4755],
    ]);
  });

  it('for a last month', () => {
    const { property, liveUntil } = signUp('2027-03-02T14:00Z', '2027-03-02');
    property.lastDay = dayOf('2027-04-14');
    expect(liveUntil('2027-06-01').slice(1)).toEqual([['2027-04-01', 2235]]);
  });

  it('for a late fee, which falls as the 7th begins and goes on the next invoice', () => {
    const { account, liveUntil } = signUp('2027-03-02T14:00Z', '2027-03-02');
    account.card = undefined;
    liveUntil('2027-04-06');
    expect(account.ledger.waiting).toBe(0);
    liveUntil('2027-04-07');
    expect(account.ledger.waiting).toBe(2500);
    expect(liveUntil('2027-05-01').at(-1)).toEqual(['2027-05-01', 7000]);
  });
});

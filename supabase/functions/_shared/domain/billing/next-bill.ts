import { includesDay, planLines, type BillingPeriod, type Line } from '../bill.ts';
import { addDays, eachDay, firstOfMonth, lastOfMonth, type IslandDate } from '../island-date.ts';
import { SMALLEST_CHARGE, totalOf } from '../money.ts';
import { firstPeriod } from '../quote.ts';
import { feeOf, latest, plansOn, type Terms } from './terms.ts';

export interface Bill {
  /** When it falls due: on its month's 1st or, for a restart, on the day that service resumes. */
  date: IslandDate;
  period: BillingPeriod;
  lines: Line[];
}

const anyIncludes = (spans: readonly BillingPeriod[], day: IslandDate): boolean =>
  spans.some((span) => includesDay(span, day));

function periodFrom(terms: Terms, from: IslandDate): BillingPeriod {
  const { endDate, isFirstBill, now } = terms;
  const { through } = isFirstBill
    ? firstPeriod({ plans: plansOn(terms, from), startDate: from, fee: feeOf(terms), now })
    : { through: lastOfMonth(from) };
  return { from, through: endDate !== null && endDate < through ? endDate : through };
}

/** The bill that would begin on this unbilled day, or null if the day is free. */
function billFrom(terms: Terms, day: IslandDate): Bill | null {
  const { holds, billed, startDate } = terms;
  const first = firstOfMonth(day);
  const isRestart = day !== first && day !== startDate && !anyIncludes(billed, addDays(day, -1));
  const period = periodFrom(terms, day);

  const daysThatMatter = isRestart ? [day] : eachDay(day, period.through);
  if (daysThatMatter.every((each) => anyIncludes(holds, each))) return null;

  const lines = planLines(plansOn(terms, day), period, feeOf(terms));
  if (totalOf(lines) < SMALLEST_CHARGE) return null;
  return { date: isRestart ? day : first, period, lines };
}

/** The next thing that an active subscription owes for its plans, whether due yet or not. */
export function nextBill(terms: Terms): Bill | null {
  const { passedThrough, startDate, endDate, billed } = terms;
  let day = latest(addDays(passedThrough, 1), startDate);
  while (day <= (endDate ?? day)) {
    const paid = billed.find((period) => includesDay(period, day));
    if (!paid && plansOn(terms, day).length === 0) return null;
    const bill = paid ? null : billFrom(terms, day);
    if (bill) return bill;
    day = addDays(paid?.through ?? day, 1);
  }
  return null;
}

/** What is owed on that 1st for the month that it opens. */
export function billOnFirst(terms: Terms, first: IslandDate): Bill | null {
  const passedThrough = latest(terms.passedThrough, addDays(first, -1));
  const bill = nextBill({ ...terms, passedThrough, isFirstBill: false });
  return bill?.period.from === first ? bill : null;
}

export function afterBilling<T extends Terms>(terms: T, period: BillingPeriod): T {
  return { ...terms, billed: [...terms.billed, period], isFirstBill: false };
}

/** Every bill that is left until service ends on that day. */
export function billsUntil(terms: Terms, endDate: IslandDate): Bill[] {
  const bill = nextBill({ ...terms, endDate });
  return bill ? [bill, ...billsUntil(afterBilling(terms, bill.period), endDate)] : [];
}

import {
  costNothing,
  includesDay,
  planLines,
  type BillingPeriod,
  type PricedPlan,
} from '../bill.ts';
import {
  addDays,
  eachDay,
  earliest,
  firstOfMonth,
  lastOfMonth,
  latest,
  type IslandDate,
} from '../island-date.ts';
import { SMALLEST_CHARGE, totalOf } from '../money.ts';
import { firstPeriod } from '../quote.ts';
import { feeOf, plansOn, type ServiceTerms, type Terms } from './terms.ts';

/** Days of one subscription that are to be invoiced: a month, or a part of one. */
export interface Bill {
  /** When it falls due: on its month's 1st or, for a restart, on the day that service resumes. */
  date: IslandDate;
  period: BillingPeriod;
  plans: readonly PricedPlan[];
}

const anyIncludes = (periods: readonly BillingPeriod[], day: IslandDate): boolean =>
  periods.some((period) => includesDay(period, day));

/** Every day of service among these is held, or there is none. */
export function isFree(
  { holds, endDate }: ServiceTerms,
  { from, through }: BillingPeriod,
): boolean {
  const last = earliest(through, endDate);
  return last < from || eachDay(from, last).every((day) => anyIncludes(holds, day));
}

function periodFrom(terms: Terms, from: IslandDate): BillingPeriod {
  const { endDate, isFirstBill, now } = terms;
  const { through } = isFirstBill
    ? firstPeriod({ plans: plansOn(terms, from), startDate: from, fee: feeOf(terms), now })
    : { through: lastOfMonth(from) };
  return { from, through: earliest(through, endDate) };
}

/** The bill that would begin on this unbilled day, or null if the day is free. */
function billFrom(terms: Terms, day: IslandDate): Bill | null {
  const first = firstOfMonth(day);
  const isRestart =
    day !== first && day !== terms.startDate && !anyIncludes(terms.billed, addDays(day, -1));
  if (isRestart && anyIncludes(terms.holds, day)) return null;

  const period = periodFrom(terms, day);
  if (isFree(terms, period)) return null;

  const plans = plansOn(terms, day);
  if (totalOf(planLines(plans, period, feeOf(terms))) < SMALLEST_CHARGE) return null;
  return { date: isRestart ? day : first, period, plans };
}

function nextChangeOfPlans({ items }: Terms, day: IslandDate): IslandDate | undefined {
  return items.flatMap(({ startsOn }) => (startsOn && startsOn > day ? startsOn : [])).sort()[0];
}

/** The next thing that an active subscription owes for its plans, whether due yet or not. */
export function nextBill(terms: Terms): Bill | null {
  const { billedThrough, startDate, endDate, billed } = terms;
  let day = latest(addDays(billedThrough, 1), startDate);
  while (day <= (endDate ?? day)) {
    const covering = billed.find((period) => includesDay(period, day));
    const plans = plansOn(terms, day);
    if (!covering && costNothing(plans)) {
      const change = plans.length > 0 ? nextChangeOfPlans(terms, day) : undefined;
      if (!change) return null;
      day = change;
      continue;
    }
    const bill = covering ? null : billFrom(terms, day);
    if (bill) return bill;
    day = addDays(covering?.through ?? day, 1);
  }
  return null;
}

/** Each bill to come, in order. Without an end of service there is no last one. */
export function* comingBills(terms: Terms): Generator<Bill> {
  let rest = terms;
  for (let bill = nextBill(rest); bill; bill = nextBill(rest)) {
    yield bill;
    rest = { ...rest, billed: [...rest.billed, bill.period], isFirstBill: false };
  }
}

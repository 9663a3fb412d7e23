import { costNothing } from '../bill.ts';
import {
  addDays,
  earliest,
  firstOfMonth,
  islandDate,
  lastOfMonth,
  latest,
  type IslandDate,
} from '../island-date.ts';
import { carryCharges, type WaitingCharge } from './carry.ts';
import { priceBills, type DraftInvoice, type PricedPeriod } from './draft-invoice.ts';
import { comingBills, isFree, nextBill, type Bill } from './next-bill.ts';
import { feeOf, plansOn, type PaymentTerms, type ServiceTerms, type Terms } from './terms.ts';

export interface BilledPeriod extends PricedPeriod {
  id: string;
  isVoid: boolean;
}

export interface Property extends ServiceTerms {
  id: string;
  address: string;
  status: 'pending' | 'active' | 'paused' | 'cancelled';
  /** From this day another account pays for it. */
  movesOn: IslandDate | null;
  billed: readonly BilledPeriod[];
}

/** All that decides an account's statements. */
export interface AccountTerms extends PaymentTerms {
  cycleMonths: number;
  cycleStartsOn: IslandDate | null;
  subscriptions: readonly Property[];
  /** Newest first. */
  waitingCharges: readonly WaitingCharge[];
}

/** Whole months that were billed ahead, and in which a hold or a notice leaves no service. */
export function freedMonths({ now }: PaymentTerms, property: Property): BilledPeriod[] {
  if (property.status !== 'active' && property.status !== 'paused') return [];
  return property.billed.filter(
    (period) =>
      !period.isVoid &&
      period.from >= islandDate(now) &&
      period.from === firstOfMonth(period.from) &&
      isFree(property, period),
  );
}

/** What this account owes for the property: up to its move, if one is waiting. */
export function termsOf(account: PaymentTerms, property: Property): Terms {
  const { now, billingMethod, cardFee } = account;
  const { endDate, movesOn } = property;
  const lastDay = movesOn ? earliest(addDays(movesOn, -1), endDate) : endDate;
  return { ...property, now, billingMethod, cardFee, endDate: lastDay };
}

const monthNumber = (day: IslandDate): number =>
  Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));

/** Which of the account's cycles holds that day. Only the order of these numbers means anything. */
function cycleOf({ cycleMonths, cycleStartsOn }: AccountTerms, day: IslandDate): number {
  const start = cycleStartsOn ? monthNumber(cycleStartsOn) : 0;
  return Math.floor((monthNumber(day) - start) / cycleMonths);
}

/** The bills that are due, each with the rest of its cycle. One list makes one invoice. */
function dueBills(account: AccountTerms, property: Property): Bill[][] {
  const today = islandDate(account.now);
  const cycles = new Map<number, Bill[]>();
  for (const bill of comingBills(termsOf(account, property))) {
    const cycle = cycleOf(account, bill.period.from);
    if (bill.date > today && !cycles.has(cycle)) break;
    cycles.set(cycle, [...(cycles.get(cycle) ?? []), bill]);
  }
  return [...cycles.values()];
}

const active = ({ subscriptions }: AccountTerms): Property[] =>
  subscriptions.filter(({ status }) => status === 'active');

const isFreeOn = (property: Property, day: IslandDate): boolean => {
  const plans = plansOn(property, day);
  return plans.length > 0 && costNothing(plans);
};

/**
 * A property with no monthly price, or billed months ahead, has no bill soon for its charges to ride
 * on. They make a statement of their own, on the 1st after they arose. Undefined if none waits.
 */
export function chargesDueOn(account: AccountTerms, property: Property): IslandDate | undefined {
  const waiting = account.waitingCharges.filter(
    ({ subscriptionId, waitingCents }) => subscriptionId === property.id && waitingCents > 0,
  );
  const oldest = waiting.at(-1);
  const first = oldest && firstOfMonth(latest(oldest.date, property.billedThrough), 1);
  if (first && isFreeOn(property, first)) return first;

  // A late fee is not worth a statement of its own.
  const extra = account.cycleMonths > 1 && waiting.findLast(({ kind }) => kind !== 'late-fee');
  if (!extra) return undefined;
  return firstOfMonth(latest(extra.date, addDays(islandDate(account.now), -1)), 1);
}

/** The invoices of the statement that is due now. None, if nothing is to be billed. */
export function draftStatement(account: AccountTerms): DraftInvoice[] {
  const fee = feeOf(account);
  const invoices = active(account)
    .flatMap((property) => dueBills(account, property).map((bills) => ({ property, bills })))
    .map(({ property, bills }, index) => ({
      subscriptionId: property.id,
      // The fee's fixed part falls once a statement.
      ...priceBills(bills, index === 0 ? fee : { ...fee, fixedCents: 0 }),
    }));
  const today = islandDate(account.now);
  const areChargesDue = active(account)
    .flatMap((property) => chargesDueOn(account, property) ?? [])
    .some((day) => day <= today);
  return invoices.length > 0 || areChargesDue ? carryCharges(invoices, account.waitingCharges) : [];
}

export function afterStatement(account: AccountTerms, invoices: DraftInvoice[]): AccountTerms {
  const lines = invoices.flatMap((invoice) => invoice.lines);
  return {
    ...account,
    subscriptions: account.subscriptions.map((property) => {
      const added = invoices
        .flatMap(({ subscriptionId, periods }) => (subscriptionId === property.id ? periods : []))
        .map((period) => ({ ...period, id: '', isVoid: false }));
      if (added.length === 0) return property;
      return { ...property, billed: [...property.billed, ...added], isFirstBill: false };
    }),
    waitingCharges: account.waitingCharges.map((charge) => ({
      ...charge,
      waitingCents: lines.reduce(
        (left, line) => (line.chargeId === charge.id ? left - line.amountCents : left),
        charge.waitingCents,
      ),
    })),
  };
}

/** The day of the next statement: today, if one is due. */
export function nextStatementDate(account: AccountTerms): IslandDate | undefined {
  const [first] = active(account)
    .flatMap((property) => [
      nextBill(termsOf(account, property))?.date,
      chargesDueOn(account, property),
    ])
    .filter((day) => day !== undefined)
    .sort();
  return first && latest(first, islandDate(account.now));
}

/**
 * The last past day on which nothing is left to bill. Storing it keeps days that went by unbilled
 * free, even if the hold that made them so is then shortened.
 */
export function billedThrough(account: PaymentTerms, property: Property): IslandDate {
  const today = islandDate(account.now);
  // Its month is dealt with, so that the charges of a voided invoice wait for the next 1st.
  if (property.startDate <= today && isFreeOn(property, today)) {
    return latest(property.billedThrough, lastOfMonth(today));
  }
  // The days after a move are still owed, by the next account.
  const owedFrom = nextBill(termsOf(account, { ...property, movesOn: null }))?.period.from;
  return latest(property.billedThrough, addDays(earliest(today, owedFrom), -1));
}

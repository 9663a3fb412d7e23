import type { Line } from '../bill.ts';
import { islandDate, islandInstant, type IslandDate } from '../island-date.ts';
import { totalOf, type Cents } from '../money.ts';
import type { DraftInvoice } from './draft-invoice.ts';
import { nextBill } from './next-bill.ts';
import {
  afterStatement,
  chargesDueOn,
  draftStatement,
  nextStatementDate,
  termsOf,
  type AccountTerms,
  type Property,
} from './statement.ts';

export interface ComingCharge {
  date: IslandDate;
  totalCents: Cents;
  lines: Line[];
}

interface ComingStatement {
  date: IslandDate;
  invoices: DraftInvoice[];
  /** The account once it is issued. */
  after: AccountTerms;
}

/** Each statement to come if nothing changes, worked out by the rule that will issue it. */
function* comingStatements(account: AccountTerms): Generator<ComingStatement> {
  let after = account;
  for (let date = nextStatementDate(after); date; date = nextStatementDate(after)) {
    const before = date > islandDate(after.now) ? { ...after, now: islandInstant(date) } : after;
    const invoices = draftStatement(before);
    after = afterStatement(before, invoices);
    yield { date, invoices, after };
  }
}

/** Where an account has several properties, each line names its own. */
export function asCharge(
  { subscriptions }: Pick<AccountTerms, 'subscriptions'>,
  date: IslandDate,
  invoices: readonly DraftInvoice[],
): ComingCharge {
  const named = subscriptions.length > 1 ? subscriptions : [];
  const lines = invoices.flatMap(({ subscriptionId, lines: own }) => {
    const address = named.find(({ id }) => id === subscriptionId)?.address;
    return own.map((line) =>
      address ? { ...line, description: `${address}: ${line.description}` } : line,
    );
  });
  return { date, totalCents: totalOf(lines), lines };
}

export function nextStatements(account: AccountTerms, most: number): ComingCharge[] {
  const charges: ComingCharge[] = [];
  for (const { date, invoices } of comingStatements(account)) {
    if (charges.push(asCharge(account, date, invoices)) === most) break;
  }
  return charges;
}

/** The invoices of the statement that will be issued on that day. None, if none will be. */
export function invoicesOn(account: AccountTerms, day: IslandDate): DraftInvoice[] {
  for (const { date, invoices } of comingStatements(account)) {
    if (date >= day) return date === day ? invoices : [];
  }
  return [];
}

function isBilledAgain(account: AccountTerms, id: string): boolean {
  const property = account.subscriptions.find((each) => each.id === id);
  if (property?.status !== 'active') return false;
  return (nextBill(termsOf(account, property)) ?? chargesDueOn(account, property)) !== undefined;
}

/** One property's part of each statement that bills its plans or, if they are free, its charges. */
export function* chargesOf(account: AccountTerms, id: string): Generator<ComingCharge, undefined> {
  if (!isBilledAgain(account, id)) return;
  const property = account.subscriptions.find((each) => each.id === id);
  const hasOnlyCharges = property && chargesDueOn(account, property) !== undefined;
  for (const { date, invoices, after } of comingStatements(account)) {
    const own = invoices.filter(({ subscriptionId }) => subscriptionId === id);
    if (own.some(({ periods }) => periods.length > 0 || hasOnlyCharges)) {
      yield asCharge({ subscriptions: [] }, date, own);
    }
    if (!isBilledAgain(after, id)) return;
  }
}

export function nextCharge(account: AccountTerms, id: string): ComingCharge | null {
  return chargesOf(account, id).next().value ?? null;
}

export function lastCharge(
  account: AccountTerms,
  id: string,
  endDate: IslandDate,
): ComingCharge | null {
  const ending = (property: Property): Property =>
    property.id === id ? { ...property, endDate } : property;
  const subscriptions = account.subscriptions.map(ending);
  return [...chargesOf({ ...account, subscriptions }, id)].at(-1) ?? null;
}

import type { SubscriptionStatus } from '../../../contract/subscriptions/subscriptions.ts';
import { MOST_DUE_DAYS, type PaymentTerms } from '../../../domain/billing/terms.ts';
import { foldWords } from '../../../domain/fold-words.ts';
import { weekdayName } from '../../../domain/format-date.ts';
import type { Weekday } from '../../../domain/island-date.ts';
import { LARGEST_CHARGE, type Cents } from '../../../domain/money.ts';
import { readAmount } from '../../../domain/read-amount.ts';
import type { Reading } from '../../../domain/reading.ts';
import { WEEK } from '../../../domain/week.ts';

export type Reader<T> = (typed: string) => Reading<T>;

/** Takes each value with its spellings, between commas. */
function byWords<T>(problem: string, ...meanings: [T, string][]): Reader<T> {
  const values = new Map(
    meanings.flatMap(([value, words]) => words.split(', ').map((word) => [word, value] as const)),
  );
  return (typed) => {
    const value = values.get(foldWords(typed));
    return value === undefined ? { problem } : { value };
  };
}

export const readStatus = byWords<SubscriptionStatus>(
  'Must be active, paused, cancelled or pending',
  ['active', 'active, current'],
  ['paused', 'paused, on hold, suspended'],
  ['cancelled', 'cancelled, canceled, ended, inactive, not active, archived, closed'],
  ['pending', 'pending'],
);

export const readYesOrNo = byWords(
  'Must be yes or no',
  [true, 'yes, y, true, 1, x'],
  [false, 'no, n, false, 0'],
);

export const readCycle = byWords(
  'Must be monthly, quarterly or yearly',
  [1, 'monthly, month, 1 month, 1, m'],
  [3, 'quarterly, quarter, 3 months, 3, q'],
  [12, 'yearly, year, annual, annually, 12 months, 12, y'],
);

export const readBillingMethod = byWords<PaymentTerms['billingMethod']>(
  'Must be card or invoice',
  ['card', 'card, credit card'],
  ['invoice', 'invoice, check, cash'],
);

export function readDueDays(typed: string): Reading<number> {
  const words = foldWords(typed);
  if (/^(?:due )?(?:up)?on receipt$/.test(words)) return { value: 0 };
  const days = Number(/^(?:net ?|due in )?(\d{1,2})(?: days?)?$/.exec(words)?.[1]);
  return days <= MOST_DUE_DAYS
    ? { value: days }
    : { problem: `Write it like “Net 30” or “Due on receipt”, up to ${MOST_DUE_DAYS} days` };
}

export function readStopOrder(typed: string): Reading<number> {
  return /^#?\d{1,9}(?:[.,]\d{1,4})?$/.test(typed)
    ? { value: Number(typed.replace('#', '').replace(',', '.')) }
    : { problem: 'Must be a number' };
}

function weekdayOf(word: string): Weekday | undefined {
  const days = WEEK.filter((day) =>
    `${weekdayName(day).toLowerCase()}s`.startsWith(word === 'weds' ? 'wed' : word),
  );
  return days.length === 1 ? days[0] : undefined;
}

/** "Mon-Thu" could be two days or four, and "T" either of two, so neither is read. */
export function readPickupDays(typed: string): Reading<Weekday[]> {
  const days = foldWords(typed)
    .split(' ')
    .filter((word) => word !== 'and')
    .map(weekdayOf);
  return days.length > 0 && days.every((day) => day !== undefined) && !/[-–]/.test(typed)
    ? { value: WEEK.filter((day) => days.includes(day)) }
    : { problem: 'Name each day, like “Mon, Thu”' };
}

/** A credit is written -35, (35.00), 35- or 35 CR. Accountants write nothing as a dash. */
export function readBalance(typed: string): Reading<Cents> {
  const written = typed.length > 30 ? '?' : typed;
  if (/^\$?\s*[-–—]$/.test(written)) return { value: 0 };
  const unsigned = written.replace(/^(\$?)\s*(?:\((.*)\)$|[-−–])|\s*(?:-|cr)$/i, '$1$2');
  const { value, problem } = readAmount(unsigned);
  if (problem !== undefined) return { problem };
  if (value > LARGEST_CHARGE) return { problem: 'Must be less than a million' };
  return { value: unsigned === written ? value : 0 - value };
}

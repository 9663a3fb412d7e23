import type { HistoryEntry } from '@contract/history/history.ts';
import { formatDate, formatInstant } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { capitalise } from '@/lib/capitalise.ts';

/** What a row of each table is called, where its name without the plural will not do. */
const NAMES: Record<string, string> = {
  service_addresses: 'service address',
  settings: 'settings',
  site_content: 'site text',
  staff: 'staff account',
  subscription_items: 'subscribed plan',
};
const VERBS = { insert: 'added', update: 'changed', delete: 'removed' };

/** What an entry of the ledger is called: by its reason if it has one here, or else by its kind. */
const ENTRIES: Record<string, string> = {
  payment: 'Payment recorded',
  credit: 'Credit given',
  reversal: 'Entry taken back',
  waiver: 'Charge waived',
  void: 'Invoice voided',
  'write-off': 'Debt written off',
  opening: 'Opening balance or credit',
  bounced: 'Check bounced',
  dispute: 'Card payment disputed',
};

/** Columns whose own names would puzzle the office. */
const LABELS: Record<string, string> = {
  are_charges_stopped: 'Card charges stopped',
  billing_method: 'Pays by',
  booked_on: 'Date',
  card_refusal: 'Card refused',
  charges_late_fees: 'Late fees',
  customer_id: 'Email',
  cycle_months: 'Months billed at a time',
  delivery: 'Statements sent by',
  due_days: 'Days to pay',
  fee_basis_points: 'Card fee',
  fee_fixed_cents: 'Fixed card fee',
  is_waived: 'Waived',
  knows_our_bills: 'Invited, or given a printed bill',
  po_number: 'PO number',
};

/** What the headline has already said. */
const SAID = ['entries.kind', 'entries.reason', 'accounts.merged_into'];

export function headline({ subject, action, changes }: HistoryEntry): string {
  if (subject === 'entries') {
    const [reason, kind] = [changes.reason?.to, changes.kind?.to];
    if (reason === 'refund' && kind === 'reversal') return 'Payment refunded';
    return ENTRIES[String(reason)] ?? ENTRIES[String(kind)] ?? 'Entry added';
  }
  if (subject === 'imports') return action === 'insert' ? 'Customers imported' : 'Import undone';
  if (subject === 'moves') return 'Move to a new owner recorded';
  if (subject === 'accounts' && changes.merged_into) return 'Account merged into another';
  if (subject === 'subscriptions' && action === 'update' && changes.account_id) {
    return 'Property moved to another account';
  }
  const name = NAMES[subject] ?? subject.replace(/s$/, '').replaceAll('_', ' ');
  return `${capitalise(name)} ${VERBS[action]}`;
}

function shown(column: string, value: unknown): string {
  if (value === null || value === '') return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number' && column.endsWith('_cents')) return formatMoney(value);
  if (typeof value === 'number' && column.endsWith('_basis_points')) return `${value / 100}%`;
  if (Array.isArray(value)) return value.join(', ') || 'none';
  if (typeof value !== 'string') return JSON.stringify(value);
  if (column.endsWith('_at')) return formatInstant(value);
  return /^\d{4}-\d\d-\d\d$/.test(value) && /(?:date|_on|_through|_to|^period_.*)$/.test(column)
    ? formatDate(value, 'short')
    : value;
}

/**
 * A line for each changed column. For an id or a secret, the line names the column without its
 * values.
 */
export function changeLines({ subject, action, changes }: HistoryEntry): string[] {
  return Object.entries(changes).flatMap(([column, { from, to }]) => {
    if (SAID.includes(`${subject}.${column}`)) return [];
    const label =
      LABELS[column] ?? capitalise(column.replace(/_(?:cents|id)$/, '').replaceAll('_', ' '));
    if (column.endsWith('_id') || to === undefined)
      return action === 'update' ? `${label} changed` : [];
    if (action === 'update') return `${label}: ${shown(column, from)} → ${shown(column, to)}`;
    return `${label}: ${shown(column, action === 'insert' ? to : from)}`;
  });
}

import type { HistoryEntry } from '@contract/history/history.ts';
import { capitalise } from '@/lib/capitalise.ts';
import { describeValue, inWords } from './describe-value.ts';

/** What a row of each table is called, where its name without the plural will not do. */
const NAMES: Record<string, string> = {
  chases: 'chase of a debt',
  covers: 'cover for a day',
  route_stops: 'pickup days',
  contact_ways: 'way of being reached',
  mailings: 'message to customers',
  promotions: 'promotion code',
  referral_terms: 'terms of referrals',
  review_settings: 'asking for reviews',
  service_addresses: 'service address',
  settings: 'settings',
  site_content: 'site text',
  site_versions: 'version of the site',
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
  storm: 'Storm credit given',
  promotion: 'Promotion credit given',
  referral: 'Referral credit given',
  bounced: 'Check bounced',
  dispute: 'Card payment disputed',
};

/** Columns whose own names would puzzle the office. */
const LABELS: Record<string, string> = {
  agree_to_terms: 'Agreed to the terms',
  archived_at: 'Deleted',
  area_ids: 'Areas',
  basis_points: 'Rise',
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
  has_password: 'Has chosen a password',
  is_active: 'Active',
  is_checkout_expired: 'Checkout abandoned',
  is_on: 'Turned on',
  is_popular: 'Most popular',
  is_waived: 'Waived',
  knows_our_bills: 'Invited, or given a printed bill',
  least_cents: 'Smallest debt to chase',
  map_tiles: 'Map background',
  merged_into: 'Joined',
  most_a_year: 'Friends a year',
  most_uses: 'Number of uses',
  own_days: 'Its own pickup days',
  photo_months: 'Months that photos are kept',
  po_number: 'PO number',
  source: 'Came from',
  subscription_id: 'Property',
};

/** What the headline has already said, and what means something only to Stripe. */
const UNSAID = [
  'closed_months.month',
  'entries.kind',
  'entries.reason',
  'stripe_customer_id',
  'stripe_session_id',
];

export function headline({ subject, action, changes }: HistoryEntry): string {
  if (subject === 'entries') {
    const [reason, kind] = [changes.reason?.to, changes.kind?.to];
    if (reason === 'refund' && kind === 'reversal') return 'Payment refunded';
    return ENTRIES[String(reason)] ?? ENTRIES[String(kind)] ?? 'Entry added';
  }
  if (subject === 'imports') return action === 'insert' ? 'Customers imported' : 'Import undone';
  if (subject === 'closed_months')
    return `Books closed for ${describeValue('month', changes.month?.to ?? null)}`;
  if (subject === 'moves') return 'Move to a new owner recorded';
  if (subject === 'accounts' && changes.merged_into) return 'Account merged into another';
  if (subject === 'subscriptions' && action === 'update' && changes.account_id) {
    return 'Property moved to another account';
  }
  const name = NAMES[subject] ?? subject.replace(/s$/, '').replaceAll('_', ' ');
  return `${capitalise(name)} ${VERBS[action]}`;
}

/** A line for each changed column. For a secret, the line names the column without its values. */
export function changeLines({ subject, action, changes }: HistoryEntry): string[] {
  return Object.entries(changes).flatMap(([column, { from, to, fromName, toName }]) => {
    if (UNSAID.includes(column) || UNSAID.includes(`${subject}.${column}`)) return [];
    const label = LABELS[column] ?? inWords(column.replace(/_(?:cents|id)$/, ''));
    const isNameless = /_ids?$/.test(column) && !fromName && !toName;
    if (isNameless || to === undefined) return action === 'update' ? `${label} changed` : [];
    const [before, after] = [
      fromName ?? describeValue(column, from),
      toName ?? describeValue(column, to),
    ];
    if (action === 'update') return `${label}: ${before} → ${after}`;
    return `${label}: ${action === 'insert' ? after : before}`;
  });
}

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

export function headline({ subject, action }: HistoryEntry): string {
  const name = NAMES[subject] ?? subject.replace(/s$/, '').replaceAll('_', ' ');
  return `${capitalise(name)} ${VERBS[action]}`;
}

function shown(column: string, value: unknown): string {
  if (value === null || value === '') return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number' && column.endsWith('_cents')) return formatMoney(value);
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
export function changeLines({ action, changes }: HistoryEntry): string[] {
  return Object.entries(changes).flatMap(([column, { from, to }]) => {
    const label = capitalise(column.replace(/_(?:cents|id)$/, '').replaceAll('_', ' '));
    if (column.endsWith('_id') || to === undefined)
      return action === 'update' ? `${label} changed` : [];
    if (action === 'update') return `${label}: ${shown(column, from)} → ${shown(column, to)}`;
    return `${label}: ${shown(column, action === 'insert' ? to : from)}`;
  });
}

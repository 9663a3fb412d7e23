import { LEAVING_NAMES } from '@contract/billing/leaving.ts';
import { formatDate, formatInstant, weekdayName } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { capitalise } from '@/lib/capitalise.ts';

/** Columns that hold one of a few stored words, with those words that do not read well as they are. */
const WORDS: Record<string, Record<string, string> | undefined> = {
  action: {},
  billing_method: {},
  card_refusal: {},
  delivery: { mail: 'E-mail', both: 'E-mail and paper' },
  kind: { missed: 'Missed pickup', bulk: 'Bulk pickup', commercial: 'Commercial inquiry' },
  leaving_reason: LEAVING_NAMES,
  method: {},
  reason: {},
  role: {},
  section: {},
  source: { signup: 'The website', office: 'The office', import: 'An import' },
  status: {},
};

/** "late-fee" as "Late fee". */
export function inWords(stored: string): string {
  return capitalise(stored.replace(/[-_]/g, ' '));
}

function describeNumber(column: string, value: number): string {
  if (column.endsWith('_cents')) return formatMoney(value);
  if (column === 'price') return formatMoney(Math.round(value * 100));
  return column.endsWith('basis_points') ? `${value / 100}%` : String(value);
}

function describeText(column: string, value: string): string {
  const words = WORDS[column];
  if (words) return words[value] ?? inWords(value);
  if (column.endsWith('_at')) return formatInstant(value);
  if (column === 'month') return formatDate(value, 'month');
  const isDay =
    /^\d{4}-\d\d-\d\d$/.test(value) && /(?:date|_on|_through|_to|^period_.*)$/.test(column);
  return isDay ? formatDate(value, 'short') : value;
}

/** A stored value as the office would say it. What people typed stays as they typed it. */
export function describeValue(column: string, value: unknown): string {
  if (value === null || value === '') return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return describeNumber(column, value);
  if (typeof value === 'string') return describeText(column, value);
  if (!Array.isArray(value)) return JSON.stringify(value);
  const items = column.endsWith('days') ? value.map((day) => weekdayName(Number(day))) : value;
  return items.join(', ') || 'none';
}

import type { z } from 'zod';
import type { Area } from '../../../contract/settings/areas.ts';
import { contactForm, newSubscriptionForm } from '../../../contract/subscriptions/customers.ts';
import { id } from '../../../contract/fields.ts';
import { IMPORT_LABELS, type ImportField } from '../../../contract/imports/import.ts';
import { monthlyPrice, type Plan } from '../../../contract/plans/plans.ts';
import type { SubscriptionStatus } from '../../../contract/subscriptions/subscriptions.ts';
import { foldWords } from '../../../domain/fold-words.ts';
import type { IslandDate } from '../../../domain/island-date.ts';
import type { Reading } from '../../../domain/reading.ts';
import { agreeItems, type AgreedItem } from '../../plans/index.ts';
import type { TableRow } from './read-table.ts';
import { splitName } from './split-name.ts';

type Reader<T> = (typed: string) => Reading<T>;

export interface Readers {
  plans: Reader<Plan[]>;
  area: Reader<Area>;
  startDate: Reader<IslandDate>;
}

/** What a row is matched on. */
export type Identity = {
  id: string | null;
  email: string | null;
  firstName: string;
  lastName: string;
  address: string;
};

export type NewCustomer = Identity & {
  phone: string | null;
  areaId: string | null;
  startDate: IslandDate;
  status: SubscriptionStatus;
  instructions: string | null;
  items: AgreedItem[];
};

export interface ReadRow {
  row: number;
  identity: Identity;
  /** Missing when there are problems. */
  customer?: NewCustomer;
  problems: string[];
}

const STATUSES = new Map<string, SubscriptionStatus>([
  ['active', 'active'],
  ['current', 'active'],
  ['paused', 'paused'],
  ['on hold', 'paused'],
  ['suspended', 'paused'],
  ['cancelled', 'cancelled'],
  ['canceled', 'cancelled'],
  ['ended', 'cancelled'],
  ['pending', 'pending'],
]);

// What people put in a cell that they have nothing for.
const NOTHING = /^(?:n\/?a|none|null|no e-?mail|[-–—?]+)?$/i;

function readStatus(typed: string): Reading<SubscriptionStatus> {
  const value = STATUSES.get(foldWords(typed));
  return value ? { value } : { problem: 'Must be active, paused, cancelled or pending' };
}

function bySchema<T>(schema: z.ZodType<T>): Reader<T> {
  return (typed) => {
    const { data, error } = schema.safeParse(typed);
    return error ? { problem: error.issues[0]?.message ?? 'Not valid' } : { value: data };
  };
}

const readFirstName = bySchema(contactForm.shape.firstName);
const readLastName = bySchema(contactForm.shape.lastName);
const readEmail = bySchema(contactForm.shape.email);
const readPhone = bySchema(contactForm.shape.phone);
const readAddress = bySchema(newSubscriptionForm.shape.address);
const readInstructions = bySchema(newSubscriptionForm.shape.instructions);
const readPrice = bySchema(monthlyPrice);

function withSplitName(cells: TableRow['cells']): TableRow['cells'] {
  if (cells.firstName) return cells;
  if (cells.name && cells.lastName) {
    const { name, lastName } = cells;
    const firstName = name.endsWith(` ${lastName}`) ? name.slice(0, -lastName.length) : name;
    return { ...cells, firstName };
  }
  return {
    ...cells,
    ...(cells.name ? splitName(cells.name) : { firstName: cells.lastName, lastName: '' }),
  };
}

export function readCustomer({ row, cells: given, damage }: TableRow, readers: Readers): ReadRow {
  const cells = withSplitName(given);
  const problems: string[] = [];

  function required<T>(field: ImportField, read: Reader<T>): T | undefined {
    const typed = cells[field] ?? '';
    const { value, problem } = typed ? read(typed) : { value: undefined, problem: 'Required' };
    const quoted = typed ? ` “${typed.length > 60 ? `${typed.slice(0, 60)}…` : typed}”` : '';
    if (problem) problems.push(`${IMPORT_LABELS[field]}${quoted}: ${problem}.`);
    return value;
  }
  const optional = <T>(field: ImportField, read: Reader<T>): NonNullable<T> | null =>
    NOTHING.test(cells[field] ?? '') ? null : (required(field, read) ?? null);

  const identity: Identity = {
    // A list's own numbering is no id of ours.
    id: id.safeParse(cells.id).data ?? null,
    firstName: required('firstName', readFirstName) ?? '',
    lastName: (cells.lastName && required('lastName', readLastName)) ?? '',
    email: optional('email', readEmail),
    address: required('address', readAddress) ?? '',
  };
  const isIdentified = problems.length === 0;
  const phone = optional('phone', readPhone);
  const price = optional('monthlyPrice', readPrice);
  const plans = required('plan', readers.plans);
  const items =
    plans &&
    (price === null
      ? agreeItems(plans).value
      : required('monthlyPrice', () => agreeItems(plans, price)));
  const startDate = required('startDate', readers.startDate);
  const areaId = optional('area', readers.area)?.id ?? null;
  const status = optional('status', readStatus) ?? 'active';
  const instructions = optional('instructions', readInstructions);

  const isWhole = !damage && problems.length === 0 && items && startDate;
  return {
    row,
    // With its e-mail unread, a row must not match someone else by name.
    identity: isIdentified ? identity : { ...identity, address: '' },
    customer: isWhole
      ? { ...identity, phone, areaId, startDate, status, instructions, items }
      : undefined,
    problems: damage ? [damage] : problems,
  };
}

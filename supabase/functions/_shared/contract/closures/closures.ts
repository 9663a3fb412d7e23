import { z } from 'zod';
import { daysBetween } from '../../domain/island-date.ts';
import { defineEndpoint } from '../endpoint.ts';
import {
  blankable,
  byId,
  calendarDate,
  cents,
  id,
  instant,
  integer,
  isoDate,
  oneOf,
  requiredOr,
  text,
} from '../fields.ts';

const CLOSURE_ACTIONS = ['skip', 'move'] as const;

/** The longest closure, and the furthest that a pickup is moved. */
const MAX_CLOSURE_DAYS = 31;

/** What the public is told. */
export const closureNotice = z.object({
  id,
  from: isoDate,
  to: isoDate,
  action: z.enum(CLOSURE_ACTIONS),
  moveTo: isoDate.nullable(),
  /** Null is every area. */
  areaIds: z.array(id).nullable(),
  areaNames: z.array(z.string()).nullable(),
  message: z.string(),
});
export type ClosureNotice = z.infer<typeof closureNotice>;

export const closure = closureNotice.extend({
  creditCents: cents,
  /** How many subscriptions had a pickup changed by the closure when it was made. */
  affected: z.int(),
  createdAt: instant,
  undoneAt: instant.nullable(),
  canUndo: z.boolean(),
});
export type ClosureRecord = z.infer<typeof closure>;

export const closureForm = z
  .object({
    from: calendarDate,
    to: calendarDate,
    action: oneOf(CLOSURE_ACTIONS),
    moveTo: blankable(calendarDate),
    /** Left out or empty, it means every area. */
    areaIds: z
      .array(id, { error: requiredOr('Must be a list') })
      .max(100, 'At most 100 areas')
      .nullish(),
    message: text({ max: 500, multiline: true }),
    /** The credit for each skipped pickup. The customer gets it once that day has passed. */
    creditCents: integer(0, 100_000).optional(),
  })
  .superRefine(({ from, to, action, moveTo, creditCents }, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });

    if (to < from) refuse('to', 'Cannot be before the first day');
    if (daysBetween(from, to) >= MAX_CLOSURE_DAYS) {
      refuse('to', `A closure lasts at most ${MAX_CLOSURE_DAYS} days. Add another to go on`);
    }
    if (action === 'skip') return;

    if (creditCents) refuse('creditCents', 'Only skipped pickups are credited');
    if (!moveTo) refuse('moveTo', 'Choose the day to move the pickups to');
    else if (from <= moveTo && moveTo <= to) refuse('moveTo', 'That day is one of those closed');
    else if (Math.max(daysBetween(moveTo, from), daysBetween(to, moveTo)) > MAX_CLOSURE_DAYS) {
      refuse('moveTo', `Must be within ${MAX_CLOSURE_DAYS} days of the closure`);
    }
  });
export type ClosureForm = z.infer<typeof closureForm>;

export const affectedSubscription = z.object({
  subscriptionId: id,
  name: z.string(),
  address: z.string(),
  phone: z.string().nullable(),
  /**
   * False without an address, and for an imported customer who is not yet invited: the office has
   * to phone these.
   */
  hasEmail: z.boolean(),
  /** The days that lose their stop. */
  dropped: z.array(isoDate),
  /** The days that gain one. */
  added: z.array(isoDate),
  /** The first stop after those dropped. */
  nextPickup: isoDate.nullable(),
  creditCents: cents,
});
export type AffectedSubscription = z.infer<typeof affectedSubscription>;

const closurePreview = z.object({
  affected: z.array(affectedSubscription),
  /**
   * How many mails will go out: one for each customer with an address, however many properties they
   * have.
   */
  mails: z.int(),
  creditCents: cents,
});
export type ClosurePreview = z.infer<typeof closurePreview>;

export const previewClosure = defineEndpoint({
  method: 'POST',
  path: '/api/admin/closures/preview',
  access: 'dispatch',
  summary: 'Who a closure would affect. Changes nothing',
  body: closureForm,
  response: closurePreview,
});

export const createClosure = defineEndpoint({
  method: 'POST',
  path: '/api/admin/closures',
  access: 'dispatch',
  summary: 'Close days and mail those affected. The same closure sent twice is made once',
  body: closureForm,
  response: closure,
  status: 201,
});

export const undoClosure = defineEndpoint({
  method: 'DELETE',
  path: '/api/admin/closures/:id',
  access: 'dispatch',
  summary: 'Open the days again from today on, and mail those affected. Past days stay closed',
  params: byId,
  response: closure,
});

export const listClosures = defineEndpoint({
  method: 'GET',
  path: '/api/admin/closures',
  access: 'read-service',
  summary: 'Every closure, the latest first',
  response: z.array(closure),
});

export const listHolidays = defineEndpoint({
  method: 'GET',
  path: '/api/admin/holidays',
  access: 'read-service',
  summary: 'The holidays of the coming year, for the office to close or not',
  response: z.array(
    z.object({
      date: isoDate,
      name: z.string(),
      isWorkingDay: z.boolean(),
      /** A closure of every area already covers the holiday. */
      isClosed: z.boolean(),
      /** The next open working day that is no holiday. */
      suggestedMoveTo: isoDate,
    }),
  ),
});

export const listClosureNotices = defineEndpoint({
  method: 'GET',
  path: '/api/closures',
  access: 'visitor',
  summary: 'Closures that are on or to come, soonest first, for the banner',
  response: z.array(closureNotice),
});

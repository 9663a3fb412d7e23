import { z } from 'zod';
import { daysBetween, weekday } from '../../domain/island-date.ts';
import { asShown } from '../billing/preview.ts';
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
import { waysOfTelling } from './ways.ts';

const CLOSURE_ACTIONS = ['skip', 'move', 'slide'] as const;

/** The longest closure, and the furthest that a pickup is moved. */
const MAX_CLOSURE_DAYS = 31;

/**
 * What the public is told. Where closures overlap, each is cut down to the days and areas that it
 * decides, so one can come in several parts with the same id.
 */
export const closureNotice = z.object({
  id,
  from: isoDate,
  to: isoDate,
  action: z.enum(CLOSURE_ACTIONS),
  moveTo: isoDate.nullable(),
  /** Null is every area. */
  areaIds: z.array(id).nullable(),
  areaNames: z.array(z.string()).nullable(),
  /** Where a closure of every area gives way to another. */
  exceptAreaIds: z.array(id).default([]),
  message: z.string(),
  /** The days, the areas and what becomes of the pickups, in a sentence or two. */
  headline: z.string().default(''),
  /** A storm with no end date yet. Its `to` is then a year from today. */
  isOpenEnded: z.boolean().default(false),
});
export type ClosureNotice = z.infer<typeof closureNotice>;

export const closure = closureNotice.extend({
  creditCents: cents,
  /** How many subscriptions had a pickup changed by the closure when it was made or last edited. */
  affected: z.int(),
  createdAt: instant,
  undoneAt: instant.nullable(),
  /** It can then be edited too. */
  canUndo: z.boolean(),
  /** The first day that an undo opened, or would open now: today until noon, and then tomorrow. */
  reopensOn: isoDate,
});
export type ClosureRecord = z.infer<typeof closure>;

export const areaList = z
  .array(id, { error: requiredOr('Must be a list') })
  .max(100, 'At most 100 areas');

export const closureMessage = text({ max: 500, multiline: true });

export const closureForm = z
  .object({
    from: calendarDate,
    /** Left out, the closure is of one day. */
    to: blankable(calendarDate),
    action: oneOf(CLOSURE_ACTIONS),
    moveTo: blankable(calendarDate),
    /** Left out or empty, it means every area. */
    areaIds: areaList.nullish(),
    message: closureMessage,
    /** The credit for each skipped pickup. The customer gets it once that day has passed. */
    creditCents: integer(0, 100_000).optional(),
  })
  .superRefine(({ from, to: lastDay, action, moveTo, creditCents }, context) => {
    const to = lastDay ?? from;
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });

    if (to < from) refuse('to', 'Cannot be before the first day');
    if (daysBetween(from, to) >= MAX_CLOSURE_DAYS) {
      refuse('to', `A closure lasts at most ${MAX_CLOSURE_DAYS} days. Add another to go on`);
    }
    if (action === 'skip') return;

    if (creditCents) refuse('creditCents', 'Only skipped pickups are credited');
    if (action === 'slide') {
      if (weekday(from) + daysBetween(from, to) > 7) refuse('to', 'A slide stays within one week');
    } else if (!moveTo) refuse('moveTo', 'Choose the day to move the pickups to');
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
  /** Sent back as `?shown=`, it holds the change to these figures. */
  shown: z.string(),
  headline: z.string(),
  affected: z.array(affectedSubscription),
  /**
   * How many mails will go out: one for each customer with an address, however many properties they
   * have.
   */
  mails: z.int(),
  ways: waysOfTelling,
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
  summary: 'Close days and tell those affected. The same closure sent twice is made once',
  query: asShown,
  body: closureForm,
  response: closure,
  status: 201,
});

export const previewClosureEdit = defineEndpoint({
  method: 'POST',
  path: '/api/admin/closures/:id/preview',
  access: 'dispatch',
  summary: 'Whose pickups an edit of a closure would change. Changes nothing',
  params: byId,
  body: closureForm,
  response: closurePreview,
});

export const editClosure = defineEndpoint({
  method: 'PUT',
  path: '/api/admin/closures/:id',
  access: 'dispatch',
  summary: 'Change a closure, and tell those whose pickups change. Past days stay as they were',
  params: byId,
  query: asShown,
  body: closureForm,
  response: closure,
  repeatable: true,
});

/** With `withToday=1`, today reopens although it is past noon. */
const undoing = z.object({ withToday: oneOf(['0', '1']).optional() });

export const previewClosureUndo = defineEndpoint({
  method: 'POST',
  path: '/api/admin/closures/:id/undo/preview',
  access: 'dispatch',
  summary: 'Whose pickups undoing a closure would change. Changes nothing',
  params: byId,
  query: undoing,
  response: closurePreview,
});

export const undoClosure = defineEndpoint({
  method: 'DELETE',
  path: '/api/admin/closures/:id',
  access: 'dispatch',
  summary: 'Open the days again, from tomorrow if it is past noon, and tell those affected',
  params: byId,
  query: undoing.extend(asShown.shape),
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

import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { blankable, id, instant, optionalText, paging } from '../fields.ts';

export const historyEntry = z.object({
  id: z.int(),
  happenedAt: instant,
  /** A staff member's name, "Customer", "System", or the database user of an edit made in Studio. */
  actor: z.string(),
  /** The table that changed. */
  subject: z.string(),
  /** The changed row's name, or that of its customer. */
  title: z.string().nullable(),
  subscriptionId: id.nullable(),
  /** Set for what concerns a whole account, and no one subscription. */
  accountId: id.nullable(),
  action: z.enum(['insert', 'update', 'delete']),
  /**
   * The old and new value of each changed column. For a secret, such as a gate code, neither is
   * kept. An id comes with its name: an e-mail address, an area, a driver, an account.
   */
  changes: z.record(
    z.string(),
    z
      .object({ from: z.unknown(), to: z.unknown(), fromName: z.string(), toName: z.string() })
      .partial(),
  ),
});
export type HistoryEntry = z.infer<typeof historyEntry>;

export const listHistory = defineEndpoint({
  method: 'GET',
  path: '/api/admin/history',
  access: 'read-service',
  summary: 'Who changed what and when, newest first, 50 at a time unless `limit` is given',
  query: z.object({ subscriptionId: blankable(id), subject: optionalText({ max: 63 }), ...paging }),
  response: z.array(historyEntry),
  total: true,
});

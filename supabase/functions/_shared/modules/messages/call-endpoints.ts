import { z } from 'zod';
import { pageOf } from '../../contract/fields.ts';
import {
  listCalls,
  listedCall,
  recordCall,
  type ListedCall,
} from '../../contract/messages/calls.ts';
import { business } from '../../contract/site/site.ts';
import type { Context } from '../../platform/context.ts';
import { nothing } from '../../platform/database.ts';
import { handle, type Handler } from '../../platform/http/handle.ts';
import { composer, readSender, senderOf, textOf } from './compose.ts';
import type { Mail, Sender } from './define-mail.ts';
import { spoken } from './text-layout.ts';

const storedCall = listedCall
  .omit({ script: true, text: true })
  .extend({ subject: z.string().nullable(), payload: z.unknown() });
const storedPage = pageOf(storedCall).extend({ site: business });

export function callEndpoints(mails: readonly Mail[]): Handler[] {
  function inWords(
    stored: z.infer<typeof storedCall>,
    sender: Sender,
    context: Context,
  ): ListedCall {
    const { payload, ...call } = stored;
    const content = payload === null ? undefined : composer(mails, sender, context)(stored);
    return {
      ...call,
      subject: content?.subject ?? call.subject ?? call.kind,
      script: content ? spoken(content) : [],
      text: content ? textOf(content, sender, { canStop: false }) : null,
    };
  }

  return [
    handle(listCalls, async ({ query: { status, limit, offset } }, context) => {
      const args = { p_is_told: status === 'told', p_limit: limit, p_offset: offset };
      const { rows, total, site } = await context.db.call('list_calls', args, storedPage);
      return { total, rows: rows.map((row) => inWords(row, senderOf(site, context), context)) };
    }),

    handle(recordCall, async ({ params: { id }, body }, context) => {
      const args = { p_id: id, p_outcome: body.outcome, p_note: body.note };
      const stored = await context.system.call('record_call', args, storedCall);
      const call = inWords(stored, await readSender(context), context);
      // The delivery log keeps the subject once the rest is erased.
      await context.system.call('name_call', { p_id: id, p_subject: call.subject }, nothing);
      return call;
    }),
  ];
}

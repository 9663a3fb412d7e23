import { invoiceJob, openJobAccount } from '../../../contract/billing/one-off-jobs.ts';
import { id } from '../../../contract/fields.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { addDays, islandDate } from '../../../domain/island-date.ts';
import { handle } from '../../../platform/http/handle.ts';
import { upToDateBooks } from '../books/billing-run.ts';
import { handleChange, sql } from '../books/handle-change.ts';
import { readInvoice } from './read-invoice.ts';

export const oneOffJobEndpoints = [
  handle(openJobAccount, async ({ body: { onceKey, ...form } }, { system }) => {
    const args = { p_id: onceKey ?? crypto.randomUUID(), p_form: form };
    return { id: await system.call('open_job_account', args, id) };
  }),

  ...handleChange(invoiceJob, async ({ params, body }, context) => {
    const books = await upToDateBooks(context, params.id);
    const { description, address, amountCents } = body;
    const date = islandDate(books.now);
    const due = formatDate(addDays(date, books.dueDays));
    const byCard = books.billingMethod === 'card' ? ', and is billed to the saved card' : '';
    return {
      books,
      call: sql('invoice_job', {
        p_account_id: books.accountId,
        p_description: description,
        p_address: address,
        p_amount_cents: amountCents,
        p_once_key: body.onceKey ?? crypto.randomUUID(),
      }),
      explain: () => ({
        billedNow: {
          date,
          totalCents: amountCents,
          lines: [{ kind: 'extra', description, amountCents }],
        },
        notes: [`It is due on ${due}${byCard}.`],
      }),
      answer: (invoiceId) => readInvoice(context, id.parse(invoiceId)),
    };
  }),
];

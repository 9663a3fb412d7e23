import { addCredit, reverseCredit, writeOff } from '../../../contract/billing/credits.ts';
import { entry } from '../../../contract/billing/entries.ts';
import { voidInvoice } from '../../../contract/billing/invoices.ts';
import { booksOf, upToDateBooks } from '../books/billing-run.ts';
import { handleChange, sql } from '../books/handle-change.ts';
import { readInvoice } from './read-invoice.ts';

export const creditEndpoints = [
  ...[addCredit, writeOff].flatMap((endpoint) =>
    handleChange(endpoint, async ({ params, body }, context) => ({
      books: await upToDateBooks(context, params.id),
      call: sql('add_credit', {
        p_account_id: params.id,
        p_amount_cents: body.amountCents,
        p_description: body.description,
        p_is_write_off: endpoint === writeOff,
        p_once_key: body.onceKey,
      }),
      answer: (credit) => entry.parse(credit),
    })),
  ),

  ...handleChange(reverseCredit, async ({ params }, context) => ({
    books: await booksOf(context, 'credit', params.id),
    call: sql('reverse_credit', { p_id: params.id }),
    answer: (reversal) => entry.parse(reversal),
  })),

  ...handleChange(voidInvoice, async ({ params }, context) => ({
    books: await booksOf(context, 'invoice', params.id),
    call: sql('void_invoice', { p_id: params.id }),
    explain: () => ({
      notes: [
        'Its days of service are not billed again. Its extras and credits go on the next statement.',
      ],
    }),
    answer: () => readInvoice(context, params.id),
  })),
];

import { Hono } from 'hono';
import { html } from 'hono/html';
import { formatMoney } from '../../../supabase/functions/_shared/domain/money.ts';
import { chargeInvoice, isPayable } from '../billing/collection.ts';
import { attach, createCard, startLaterDecline } from '../payments/cards.ts';
import { noSuch } from '../refusal.ts';
import type { Merchant } from '../state/merchant.ts';
import type { Invoice } from '../state/objects.ts';
import {
  authenticationPage,
  cardForm,
  checkWithBank,
  mustAuthenticate,
  readCard,
  testCardGuide,
  type CardEntry,
} from './card-form.ts';
import { amounts, dateOf, page } from './layout.ts';

export const statusNames: Record<Invoice['status'], string> = {
  draft: 'Draft',
  open: 'Unpaid',
  paid: 'Paid',
  uncollectible: 'Unpaid',
  void: 'Void',
};

function show(invoice: Invoice, entry?: CardEntry): Promise<Response> {
  if (invoice.status === 'draft') throw noSuch('invoice', invoice.id);
  const rows = invoice.lines.data.map((line): [string, string] => [
    line.description ?? 'Item',
    formatMoney(line.amount),
  ]);
  const fromBalance = invoice.amount_due - invoice.total;
  if (fromBalance !== 0) rows.push(['Account balance', formatMoney(fromBalance)]);
  const due = formatMoney(invoice.amount_due);
  return page(
    'Test invoice',
    html`<p class="quiet">
        ${invoice.number} · ${dateOf(invoice.created)} ·
        <strong>${statusNames[invoice.status]}</strong>
      </p>
      ${amounts(rows, ['Total', due])}
      ${isPayable(invoice) ? [cardForm(`Pay ${due}`, entry), testCardGuide()] : null}`,
  );
}

/** Paying here settles this invoice only: the card does not become the default. */
export function invoicePages(merchant: Merchant): Hono {
  const app = new Hono();
  app
    .get('/:id', ({ req }) => show(merchant.invoices.get(req.param('id'))))
    .post('/:id', async (context) => {
      const entry = checkWithBank(await readCard(merchant, context.req));
      const invoice = merchant.invoices.get(context.req.param('id'));
      if (entry.problem || !isPayable(invoice)) return show(invoice, entry);
      if (mustAuthenticate(entry)) return authenticationPage(entry);

      merchant.atomically(() => {
        const card = attach(merchant, createCard(merchant, entry), invoice.customer);
        chargeInvoice(merchant, invoice.id, { card, authenticated: true });
        startLaterDecline(merchant, card);
      });
      return context.redirect(context.req.path, 303);
    });
  return app;
}

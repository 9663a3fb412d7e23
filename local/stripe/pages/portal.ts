import { Hono } from 'hono';
import { html } from 'hono/html';
import { formatMoney } from '../../../supabase/functions/_shared/domain/money.ts';
import { isPayable } from '../billing/collection.ts';
import { hour } from '../billing/periods.ts';
import { addInPortal, isInUse } from '../billing/portal.ts';
import { createCard, detach, ownCard } from '../payments/cards.ts';
import { noSuch, Refusal } from '../refusal.ts';
import { newObject, type Merchant } from '../state/merchant.ts';
import type { PortalSession } from '../state/objects.ts';
import {
  authenticationPage,
  checkWithBank,
  mustAuthenticate,
  readCard,
  testCardGuide,
  type CardEntry,
} from './card-form.ts';
import { statusNames } from './invoice.ts';
import { backLink, dateOf, page, type Markup } from './layout.ts';
import { cardSection, otherTypesOffered } from './portal-cards.ts';

function liveSession(merchant: Merchant, id: string): PortalSession {
  const session = merchant.portalSessions.get(id);
  if (session.created + hour < merchant.now()) throw noSuch('billing_portal.session', id);
  return session;
}

function invoiceSection(merchant: Merchant, customer: string): Markup {
  const rows = merchant.invoices
    .where('customer', customer)
    .filter((invoice) => invoice.hosted_invoice_url)
    .reverse()
    .map(
      (invoice) =>
        html`<li>
          <a href="${invoice.hosted_invoice_url}">
            ${isPayable(invoice) ? 'Pay invoice' : 'Invoice'} of ${dateOf(invoice.created)}
          </a>
          <span>${formatMoney(invoice.amount_due)} · ${statusNames[invoice.status]}</span>
        </li>`,
    );
  return html`<h2>Invoices</h2>
    ${
      rows.length > 0
        ? html`<ul>
            ${rows}
          </ul>`
        : html`<p>No invoices yet.</p>`
    }`;
}

function show(merchant: Merchant, session: PortalSession, entry?: CardEntry): Promise<Response> {
  const { features } = merchant.portalConfigurations.get(session.configuration);
  const { id, email } = merchant.customers.get(session.customer);
  return page(
    'Test billing portal',
    html`<p class="quiet">${email}</p>
      ${features.invoice_history.enabled && !session.flow ? invoiceSection(merchant, id) : null}
      ${features.payment_method_update.enabled ? cardSection(merchant, session, entry) : null}
      ${backLink(session.return_url, 'Return to your account')}
      ${features.payment_method_update.enabled ? testCardGuide() : null}`,
  );
}

function remove(merchant: Merchant, { customer }: PortalSession, id: string): void {
  if (isInUse(merchant, customer, id)) throw new Refusal('A subscription is charged to this card.');
  detach(merchant, ownCard(merchant, customer, id, 'remove'));
}

function createOtherMethod(merchant: Merchant, session: PortalSession, wanted: unknown): string {
  const type = otherTypesOffered(merchant, session).find((one) => one.type === wanted)?.type;
  if (!type) throw new Refusal('This portal does not offer that type of payment method.');
  const base = newObject(merchant, 'payment_method', 'pm');
  return merchant.paymentMethods.put({ ...base, type, customer: null }).id;
}

/** A flow ends with its one task, and leaves the customer where the session said. */
function finishFlow(merchant: Merchant, session: PortalSession): Response | Promise<Response> {
  const after = session.flow?.after_completion;
  if (after) merchant.portalSessions.update(session.id, { flow: null });
  if (after?.type === 'hosted_confirmation') {
    const back = backLink(session.return_url, 'Return to your account');
    return page('Your payment method is updated', html`${back}`);
  }
  return seeOther(after?.redirect?.return_url ?? homeOf(session));
}

function homeOf(session: PortalSession): string {
  return new URL(session.url).pathname;
}

function seeOther(location: string): Response {
  return new Response(null, { status: 303, headers: { location } });
}

export function portalPages(merchant: Merchant): Hono {
  const app = new Hono();
  app
    .get('/:id', ({ req }) => show(merchant, liveSession(merchant, req.param('id'))))
    .post('/:id', async ({ req }) => {
      const { remove: unwanted, type } = await req.parseBody();
      const entry = checkWithBank(await readCard(merchant, req));
      const session = liveSession(merchant, req.param('id'));
      const { features } = merchant.portalConfigurations.get(session.configuration);
      if (!features.payment_method_update.enabled) return show(merchant, session);
      if (typeof unwanted === 'string') {
        merchant.atomically(() => remove(merchant, session, unwanted));
        return seeOther(homeOf(session));
      }
      if (!type && entry.problem) return show(merchant, session, entry);
      if (mustAuthenticate(entry)) return authenticationPage(entry);

      merchant.atomically(() => {
        const method = type
          ? createOtherMethod(merchant, session, type)
          : createCard(merchant, entry);
        addInPortal(merchant, session.customer, method);
      });
      return finishFlow(merchant, session);
    });
  return app;
}

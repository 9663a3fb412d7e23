import { html } from 'hono/html';
import { isInUse } from '../billing/portal.ts';
import { defaultMethodConfiguration } from '../payments/method-configurations.ts';
import type { Merchant } from '../state/merchant.ts';
import type { PortalSession } from '../state/objects.ts';
import type { PaymentMethod } from '../state/payment-objects.ts';
import { cardForm, cardName, type CardEntry } from './card-form.ts';
import type { Markup } from './layout.ts';

const otherTypes = [
  { type: 'us_bank_account', name: 'a bank account' },
  { type: 'cashapp', name: 'Cash App' },
  { type: 'link', name: 'Link' },
] as const;

/** What the portal offers beside cards, under its own configuration or else the default one. */
export function otherTypesOffered(
  merchant: Merchant,
  session: PortalSession,
): (typeof otherTypes)[number][] {
  const { features } = merchant.portalConfigurations.get(session.configuration);
  const id = features.payment_method_update.payment_method_configuration;
  const configuration = merchant.methodConfigurations.get(id ?? defaultMethodConfiguration);
  return otherTypes.filter(({ type }) => configuration[type]?.available);
}

function savedRow(merchant: Merchant, customer: string, method: PaymentMethod): Markup {
  const { id, card } = method;
  const usual = merchant.customers.get(customer).invoice_settings.default_payment_method;
  const notes = [card && `Expires ${card.exp_month}/${card.exp_year}`, id === usual && 'Default'];
  const name = cardName(method);
  return html`<li class="saved">
    <div>
      <div>${name}</div>
      <div class="quiet">${notes.filter(Boolean).join(' · ')}</div>
    </div>
    ${
      isInUse(merchant, customer, id)
        ? null
        : html`<form method="post">
            <button name="remove" value="${id}" class="plain" aria-label="Remove ${name}">
              Remove
            </button>
          </form>`
    }
  </li>`;
}

export function cardSection(merchant: Merchant, session: PortalSession, entry?: CardEntry): Markup {
  const { customer, flow } = session;
  const rows = merchant.paymentMethods
    .where('customer', customer)
    .reverse()
    .map((method) => savedRow(merchant, customer, method));
  const saved =
    rows.length > 0
      ? html`<ul>
          ${rows}
        </ul>`
      : html`<p>No card is saved.</p>`;
  const others = otherTypesOffered(merchant, session).map(
    ({ type, name }) =>
      html`<form method="post">
        <button name="type" value="${type}" class="plain">Use ${name} instead</button>
      </form>`,
  );
  return html`<h2>Payment method</h2>
    ${flow ? null : saved} ${cardForm('Update card', entry)} ${others}`;
}

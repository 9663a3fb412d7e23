import { setTimeout as sleep } from 'node:timers/promises';
import { Hono } from 'hono';
import { html } from 'hono/html';
import { formatMoney } from '../../../supabase/functions/_shared/domain/money.ts';
import { submitSession } from '../billing/checkout.ts';
import { costOf, nameOf } from '../billing/prices.ts';
import { asksToAuthenticate, createCard, ownCard } from '../payments/cards.ts';
import type { Merchant } from '../state/merchant.ts';
import type { CheckoutSession } from '../state/objects.ts';
import { runDueTasks } from '../timetable.ts';
import type { Webhooks } from '../webhooks.ts';
import {
  authenticationPage,
  cardForm,
  cardName,
  mustAuthenticate,
  readCard,
  refused,
  testCardGuide,
  type CardEntry,
} from './card-form.ts';
import { amounts, backLink, dateOf, page, type Markup } from './layout.ts';

/** Stripe gives the webhook this long before it sends the customer on. */
const webhookWaitMs = 10_000;

function successUrl(session: CheckoutSession): string {
  return session.success_url.replaceAll('{CHECKOUT_SESSION_ID}', session.id);
}

function summary(merchant: Merchant, session: CheckoutSession): Markup {
  if (session.mode === 'setup') return html`<p>Save a card for future payments.</p>`;
  const { purchases, trialEnd, anchor } = merchant.orders.get(session.id);
  const rows = (monthly: boolean): [string, string][] =>
    purchases
      .filter(({ price }) => Boolean(price.recurring) === monthly)
      .map((purchase) => [nameOf(merchant, purchase.price), formatMoney(costOf([purchase]))]);
  const today = amounts(rows(false), ['Due today', formatMoney(session.amount_total ?? 0)]);
  if (session.mode === 'payment') return today;
  const monthly = costOf(purchases.filter(({ price }) => price.recurring));
  const start = dateOf(trialEnd ?? anchor ?? merchant.now());
  return html`${today} ${amounts(rows(true), [`Monthly from ${start}`, formatMoney(monthly)])}`;
}

/** Whoever has the link to a session made with `customer` sees that customer's newest card. */
function savedCardForm(merchant: Merchant, { mode, customer }: CheckoutSession): Markup | null {
  const methods = merchant.paymentMethods.where('customer', customer ?? '');
  const saved = methods.findLast(({ card }) => card);
  if (mode !== 'payment' || !saved) return null;
  return html`<form method="post">
    <input type="hidden" name="authentication" value="ask" />
    <button name="saved" value="${saved.id}" class="plain">Use ${cardName(saved)}</button>
  </form>`;
}

function show(merchant: Merchant, session: CheckoutSession, entry?: CardEntry): Promise<Response> {
  if (session.status === 'complete') {
    return page(
      'This test payment is complete',
      html`${backLink(successUrl(session), 'Continue')}`,
    );
  }
  if (session.status === 'expired') {
    const back = backLink(session.cancel_url, 'Go back');
    return page(
      'This test payment has expired',
      html`<p>Nothing was charged.</p>
        ${back}`,
      410,
    );
  }
  const email = session.customer_email ?? merchant.customers.find(session.customer ?? '')?.email;
  const note = session.custom_text.submit?.message;
  const button = session.amount_total ? `Pay ${formatMoney(session.amount_total)}` : 'Save card';
  return page(
    'Test payment',
    html`${email && html`<p class="quiet">${email}</p>`} ${summary(merchant, session)}
    ${note && html`<p class="quiet">${note}</p>`} ${cardForm(button, entry)}
    ${savedCardForm(merchant, session)} ${backLink(session.cancel_url, 'Cancel and go back')}
    ${testCardGuide()}`,
  );
}

export function checkoutPages(merchant: Merchant, webhooks: Webhooks): Hono {
  const app = new Hono();
  app
    .get('/:id', ({ req }) => show(merchant, merchant.checkoutSessions.get(req.param('id'))))
    .post('/:id', async (context) => {
      const entry = await readCard(merchant, context.req);
      const session = merchant.checkoutSessions.get(context.req.param('id'));
      if (session.status === 'complete') return context.redirect(successUrl(session), 303);
      if (session.status !== 'open' || entry.problem) return show(merchant, session, entry);

      const saved = entry.saved && ownCard(merchant, session.customer ?? '', entry.saved, 'saved');
      const asks = saved && entry.authentication === 'ask' && asksToAuthenticate(merchant, saved);
      if (asks || mustAuthenticate(entry)) return authenticationPage(entry);

      const error = merchant.atomically(() =>
        submitSession(merchant, session, saved ? saved : createCard(merchant, entry)),
      );
      if (error) return show(merchant, session, refused(entry, error.message));
      runDueTasks(merchant);
      await Promise.race([webhooks.flush(), sleep(webhookWaitMs, undefined, { ref: false })]);
      return context.redirect(successUrl(session), 303);
    });
  return app;
}

import type { HonoRequest } from 'hono';
import { html } from 'hono/html';
import { hasExpired, type TypedCard } from '../payments/cards.ts';
import { declineError } from '../payments/declines.ts';
import { cardBehaviours, testCards } from '../payments/test-cards.ts';
import type { Merchant } from '../state/merchant.ts';
import type { PaymentMethod } from '../state/payment-objects.ts';
import { page, type Markup } from './layout.ts';

export interface CardEntry extends TypedCard {
  typedExpiry?: string;
  /** The id of a saved card, chosen in place of a number. */
  saved?: string;
  /** The form posts `ask`. A bare post of `card` comes from a script, which the bank lets pass. */
  authentication?: string;
  problem?: { field: 'card' | 'expiry'; message: string };
}

function spaced(number: string): string {
  return number.replace(/(\d{4})(?=\d)/g, '$1 ');
}

function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function cardName({ type, card }: PaymentMethod): string {
  return card ? `${capitalized(card.brand)} ending in ${card.last4}` : `Not a card (${type})`;
}

export function refused(entry: CardEntry, message: string): CardEntry {
  return { ...entry, problem: { field: 'card', message } };
}

function withExpiry(merchant: Merchant, entry: CardEntry): CardEntry {
  if (!entry.typedExpiry) return entry;
  const [, month, year] = /^(0?[1-9]|1[0-2])\D*(?:20)?(\d\d)$/.exec(entry.typedExpiry) ?? [];
  const expiry = { exp_month: Number(month), exp_year: 2000 + Number(year) };
  if (month && !hasExpired(merchant, expiry)) return { ...entry, expiry };
  const message = month ? 'That expiry date is in the past.' : 'Enter the expiry as MM / YY.';
  return { ...entry, problem: { field: 'expiry', message } };
}

export async function readCard(merchant: Merchant, request: HonoRequest): Promise<CardEntry> {
  const form = await request.parseBody();
  const field = (name: string): string => (typeof form[name] === 'string' ? form[name].trim() : '');
  const entry = {
    number: field('card').replace(/[\s-]/g, ''),
    typedExpiry: field('expiry'),
    saved: field('saved'),
    authentication: field('authentication'),
  };
  if (entry.authentication === 'fail') {
    return refused(entry, 'Your bank could not confirm that it was you.');
  }
  if (entry.saved) return entry;
  if (cardBehaviours.has(entry.number)) return withExpiry(merchant, entry);
  const message = 'Enter one of the test card numbers below, never a real card.';
  return refused({ ...entry, number: '' }, message);
}

/** For pages that check a card before they use it: a declining number is a problem at once. */
export function checkWithBank(entry: CardEntry): CardEntry {
  const code = cardBehaviours.get(entry.number)?.decline;
  return code && !entry.problem ? refused(entry, declineError(code).message) : entry;
}

export function mustAuthenticate({ authentication, number }: CardEntry): boolean {
  return authentication === 'ask' && cardBehaviours.get(number)?.authenticates !== undefined;
}

export function authenticationPage(entry: CardEntry): Promise<Response> {
  return page(
    'Confirm with your bank',
    html`<p>The bank that issued this card wants to know that it is you.</p>
      <form method="post">
        <input type="hidden" name="card" value="${entry.number}" />
        <input type="hidden" name="expiry" value="${entry.typedExpiry}" />
        <input type="hidden" name="saved" value="${entry.saved}" />
        <button name="authentication" value="pass">Complete authentication</button>
        <button name="authentication" value="fail" class="plain">Fail authentication</button>
      </form>`,
  );
}

/** A problem is answered 200, because browsers log any other status as a console error. */
export function cardForm(button: string, entry: CardEntry = { number: testCards.pays }): Markup {
  const { problem } = entry;
  const invalid = html`aria-invalid="true" aria-describedby="problem" autofocus`;
  return html`<form method="post">
    <input type="hidden" name="authentication" value="ask" />
    <label for="card">Card number</label>
    <input
      id="card"
      name="card"
      value="${spaced(entry.number)}"
      inputmode="numeric"
      autocomplete="off"
      required
      ${problem?.field === 'card' ? invalid : null}
    />
    <label for="expiry">Expiry (optional)</label>
    <input
      id="expiry"
      name="expiry"
      value="${entry.typedExpiry}"
      placeholder="MM / YY"
      autocomplete="off"
      ${problem?.field === 'expiry' ? invalid : null}
    />
    ${problem && html`<p id="problem" role="alert">${problem.message}</p>`}
    <button>${button}</button>
  </form>`;
}

export function testCardGuide(): Markup {
  return html`<h2>Test cards</h2>
    <dl class="cards">
      ${[...cardBehaviours].map(
        ([number, { effect }]) =>
          html`<div>
            <dt>${spaced(number)}</dt>
            <dd>${effect}</dd>
          </div>`,
      )}
    </dl>`;
}

import { z } from 'zod';
import type { Signup, SignupDetails } from '../../../contract/billing/checkout.ts';
import { formatDays, type BillingPeriod, type Line } from '../../../domain/bill.ts';
import { priceBills } from '../../../domain/billing/draft-invoice.ts';
import { NOTICE_DAYS } from '../../../domain/deadlines.ts';
import { addDays } from '../../../domain/island-date.ts';
import { blanksOf } from '../../../domain/legal-text.ts';
import { formatMoney, type Cents } from '../../../domain/money.ts';
import { ApiError, fieldError } from '../../../platform/api-error.ts';
import type { Context, RequestContext } from '../../../platform/context.ts';
import { asJson } from '../../../platform/database.ts';
import { takeAllowance, type Limit } from '../../../platform/limits/allowance.ts';
import { busy } from '../books/billing-run.ts';
import type { Books } from '../books/books.ts';
import { attempt, endAttempt, lookUp, type Attempt } from '../cards/attempts.ts';
import { openPage } from '../cards/open-page.ts';
import { makeOffer, type Offer } from './offer.ts';

const CHECKOUTS: Limit = { name: 'checkout', times: 30, minutes: 60, refusal: 'Too many signups' };
const MOST_TRIES = 4;

interface Order {
  signup: Signup & SignupDetails & { fromPortal?: boolean };
  offer: Offer;
  /** Of the account that it joins, for a customer who is signed in. */
  books: Books | undefined;
}

const started = z.object({ attempt: attempt.nullish(), inTheWay: z.array(attempt).optional() });

const firstPeriodOf = ({ signup, offer }: Order): BillingPeriod => ({
  from: signup.startDate,
  through: addDays(offer.quote.nextChargeDate, -1),
});

/** The pages `success`, `cancel` and `received` lie under this address. */
function returnPages({ config }: Context, { signup }: Order): string {
  return `${config.siteUrl}${signup.fromPortal ? '/customer/add-property' : '/checkout'}`;
}

function start({ system, stripe }: Context, order: Order): Promise<z.infer<typeof started>> {
  const { signup, offer, books } = order;
  const { feeBasisPoints, feeFixedCents, lateFeeCents, quote, plans, fee } = offer;
  const fields = {
    ...signup,
    accountId: books?.accountId,
    // With nothing to pay and no card to save, it waits for the office like a signup without Stripe.
    isUnpaidCheckout: stripe !== null && (quote.dueTodayCents > 0 || offer.consent !== null),
    acceptedTerms: {
      feeBasisPoints,
      feeFixedCents,
      lateFeeCents,
      noticeDays: NOTICE_DAYS,
      version: offer.termsVersion,
      filledIn: blanksOf({ ...offer, takesCards: stripe !== null }),
    },
    quote,
  };
  return system.call(
    'start_signup',
    {
      p_signup: asJson(fields),
      p_plans: plans,
      p_first_invoice: asJson(priceBills([{ plans, period: firstPeriodOf(order) }], fee)),
      p_consent: offer.consent,
    },
    started,
  );
}

const eachPickup = (cents: Cents | null | undefined): string =>
  cents ? ` Each pickup that you book is ${formatMoney(cents)}.` : '';

/** Stripe's page takes no line below zero, so with a credit it is shown one line for the rest. */
function linesToPay({ todayLines, dueTodayCents, credit }: Offer['quote']): Line[] {
  const lines = todayLines.filter(({ amountCents }) => amountCents > 0);
  if (!credit?.todayCents) return lines;
  const names = lines.map(({ description }) => description).join(' + ');
  const description = `Less ${formatMoney(credit.todayCents)} for code ${credit.code}: ${names}`;
  return dueTodayCents === 0
    ? []
    : [{ kind: 'plan', description: description.slice(0, 250), amountCents: dueTodayCents }];
}

/** Where the visitor goes next, or null if this attempt's page has closed without our knowing. */
async function pageOf(context: Context, order: Order, open: Attempt): Promise<string | null> {
  const pages = returnPages(context, order);
  const successUrl = (sessionId: string): string => `${pages}/success?session_id=${sessionId}`;
  if (open.sessionId) {
    const outcome = await lookUp(context, open);
    if (outcome.state === 'closed') return null;
    return (outcome.state === 'pending' ? outcome.url : null) ?? successUrl(open.sessionId);
  }

  const { dueTodayCents, monthlyCents, pickupPriceCents } = order.offer.quote;
  const today =
    dueTodayCents === 0
      ? 'Nothing is charged today.'
      : `Today you pay ${formatMoney(dueTodayCents)} for ${formatDays(firstPeriodOf(order))}.`;
  const monthly = monthlyCents > 0 ? ` After that it is ${formatMoney(monthlyCents)} a month.` : '';
  const prices = today + monthly + eachPickup(pickupPriceCents);
  return openPage(context, open, {
    lines: linesToPay(order.offer.quote),
    email: order.signup.email,
    message: `${prices} ${open.consent ?? 'It goes on your invoices, and this card is not saved.'}`,
    successUrl: successUrl('{CHECKOUT_SESSION_ID}'),
    cancelUrl: `${pages}/cancel`,
  });
}

function requireAsShown({ shown }: SignupDetails, { quote }: Offer): void {
  if (!shown) return;
  const { dueTodayCents, monthlyCents, pickupPriceCents = quote.pickupPriceCents } = shown;
  const laterCents = quote.credit?.laterCents ?? 0;
  const isSame =
    dueTodayCents === quote.dueTodayCents &&
    monthlyCents === quote.monthlyCents &&
    (shown.laterCreditCents ?? laterCents) === laterCents;
  if (isSame && pickupPriceCents === quote.pickupPriceCents) return;
  const message =
    `The price has changed: it is now ${formatMoney(quote.dueTodayCents)} to start, and ` +
    `${formatMoney(quote.monthlyCents)} a month.${eachPickup(quote.pickupPriceCents)} Nothing was charged.`;
  throw new ApiError(409, 'figures_changed', message, undefined, { quote });
}

function requireTermsAsShown({ shownTerms }: SignupDetails, offer: Offer): void {
  if (!shownTerms) return;
  const { version, lateFeeCents } = shownTerms;
  if (version === offer.termsVersion && lateFeeCents === offer.lateFeeCents) return;
  const message = 'Our terms have just changed. Please read them, and agree again.';
  throw new ApiError(409, 'terms_changed', message, { agreeToTerms: message });
}

/** Gives the address to which the visitor is sent. */
export async function signUp(
  context: RequestContext,
  signup: Order['signup'],
  books?: Books,
): Promise<string> {
  const offer = await makeOffer(context, signup, books);
  if (offer.codeProblem) throw fieldError('promoCode', offer.codeProblem);
  requireAsShown(signup, offer);
  requireTermsAsShown(signup, offer);
  await takeAllowance(context, CHECKOUTS, context.clientAddress);

  const order = { signup, offer, books };
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const { attempt: open, inTheWay } = await start(context, order);
    if (!open && !inTheWay) return `${returnPages(context, order)}/received`;
    for (const earlier of inTheWay ?? []) await endAttempt(context, earlier);
    const url = open && (await pageOf(context, order, open));
    if (url) return url;
  }
  throw busy();
}

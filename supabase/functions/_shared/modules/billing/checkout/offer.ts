import { z } from 'zod';
import { agreedPlan, type AgreedPlan } from '../../../contract/billing/billing.ts';
import { cents, instant } from '../../../contract/fields.ts';
import { business } from '../../../contract/site/site.ts';
import { feeOf } from '../../../domain/billing/terms.ts';
import { withCode } from '../../../domain/code-credit.ts';
import type { IslandDate } from '../../../domain/island-date.ts';
import { LARGEST_CHARGE, NO_FEE, type CardFee } from '../../../domain/money.ts';
import { quoteFor, startDateProblem, type Quote } from '../../../domain/quote.ts';
import { fieldError } from '../../../platform/api-error.ts';
import type { RequestContext } from '../../../platform/context.ts';
import { takeAllowance, type Limit } from '../../../platform/limits/allowance.ts';
import type { Books } from '../books/books.ts';
import { consentToCharges } from '../cards/consent.ts';

// A form asks again at each change of plan or day, and this still stops guessing.
const CODES: Limit = {
  name: 'promo-code',
  times: 120,
  minutes: 60,
  refusal: 'Too many codes tried',
  advice: 'Clear the code to go on without it, or try again in an hour',
};

const codeOffer = z.union([
  z.object({ problem: z.string() }),
  z.object({ code: z.string(), name: z.string(), amountCents: cents, percent: z.int().nullable() }),
]);

const prices = business.extend({
  now: instant,
  plans: z.array(agreedPlan),
  code: codeOffer.nullable(),
});

export type Offer = z.infer<typeof prices> & {
  fee: CardFee;
  quote: Quote;
  consent: string | null;
  codeProblem?: string;
};

interface Wanted {
  plans: string[];
  startDate: IslandDate;
  promoCode?: string | null;
}

/** For a visitor or, given their books, for a customer who adds a property. */
export async function makeOffer(
  context: RequestContext,
  { plans: planKeys, startDate, promoCode }: Wanted,
  books?: Books,
): Promise<Offer> {
  const { system, stripe, clientAddress } = context;
  if (promoCode) await takeAllowance(context, CODES, clientAddress);
  const args = { p_plan_keys: planKeys, p_code: promoCode, p_account_id: books?.accountId };
  const offer = await system.call('get_offer', args, prices);
  const now = new Date(offer.now);
  const problem = startDateProblem(startDate, now);
  if (problem) throw fieldError('startDate', problem);

  const cardFee = books?.cardFee ?? {
    basisPoints: offer.feeBasisPoints,
    fixedCents: offer.feeFixedCents,
  };
  const fee = stripe ? cardFee : NO_FEE;
  const order = { plans: offer.plans, startDate, fee, now };
  const quote = { ...quoteFor(order, books ? laterFee(books) : fee), ...onCall(offer.plans) };
  if (Math.max(quote.dueTodayCents, quote.monthlyCents) > LARGEST_CHARGE) {
    throw fieldError('plans', 'That comes to more than we can charge at once. Please call us.');
  }
  const savesCard = stripe !== null && books?.billingMethod !== 'invoice';
  const consent = savesCard
    ? consentToCharges(quote.nextChargeDate, fee, books?.cycleMonths, 'pickupPriceCents' in quote)
    : null;
  return { ...offer, fee, consent, ...withCode(quote, offer.code, stripe !== null) };
}

function onCall(plans: AgreedPlan[]): Pick<Quote, 'pickupPriceCents'> {
  if (plans.every(({ pickupsPerWeek }) => pickupsPerWeek > 0)) return {};
  const named = plans.flatMap(({ pickupPriceCents }) => pickupPriceCents ?? []);
  return { pickupPriceCents: named.length > 0 ? Math.min(...named) : null };
}

/** What the property adds to the account's statements, whose fixed fee another may already bear. */
function laterFee(books: Books): CardFee {
  const fee = feeOf(books);
  const isShared = books.subscriptions.some(({ status }) => status === 'active');
  return isShared ? { ...fee, fixedCents: 0 } : fee;
}
